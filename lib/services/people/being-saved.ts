import { and, eq, inArray, isNull, type SQL } from 'drizzle-orm';
import type { Database } from '@/db/database';
import { membersLoads as loads } from '@/db/schema/members-loads';
import { Refusal } from '../refusal';

export const loadsOf = (clubId: string | null): SQL =>
  clubId === null ? isNull(loads.clubId) : eq(loads.clubId, clubId);

/** The long members file that the club or the centre has said to save. With no `clubId` given, anybody's. */
export async function isBeingSaved(db: Database, clubId?: string | null): Promise<{ uploadId: string } | null> {
  const ordered = and(
    inArray(loads.stage, ['rechecking', 'saving']),
    clubId === undefined ? undefined : loadsOf(clubId),
  );
  return (await db.select({ uploadId: loads.uploadId }).from(loads).where(ordered).limit(1))[0] ?? null;
}

/** A long file's rows were matched to people before its first step, so who is who must stand still until its last. */
export async function refuseWhileSaving(db: Database): Promise<void> {
  if (await isBeingSaved(db))
    throw new Refusal('conflict', 'A long members file is being saved. Try again in a few minutes, when that is done.');
}
