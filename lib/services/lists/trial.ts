import { and, desc, eq, isNotNull, isNull } from 'drizzle-orm';
import type { Database } from '@/db/database';
import { type Fingerprint, lists } from '@/db/schema/lists';
import { LIST_COLUMNS, type List } from './published';
import { lastPublishedId } from './trial-rows';

export type Trial = List & { fingerprint: Fingerprint | null; computedAt: Date | null };

/** The finished trial that waits for approval, if there is one. */
export async function waitingTrial(db: Database): Promise<Trial | null> {
  const [trial] = await db
    .select({ ...LIST_COLUMNS, fingerprint: lists.fingerprint, computedAt: lists.computedAt })
    .from(lists)
    .where(and(isNull(lists.publishedAt), isNotNull(lists.computedAt), eq(lists.begunAfter, await lastPublishedId(db))))
    .orderBy(desc(lists.id))
    .limit(1);
  return trial ?? null;
}
