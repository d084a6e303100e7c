import { and, desc, eq } from 'drizzle-orm';
import type { Database } from '@/db/database';
import { events, sessions } from '@/db/schema/events';
import type { EventKind } from '@/lib/core/results';
import type { PastSession } from '@/lib/core/review/habits';

const SESSIONS_RECALLED = 60;

/** The club's latest finalized sessions of one kind, newest first. */
export function pastSessions(db: Database, clubId: string, kind: EventKind): Promise<PastSession[]> {
  const { date, boards, unit, rounds, winners } = sessions;
  return db
    .select({ name: events.name, date, boards, unit, rounds, winners })
    .from(sessions)
    .innerJoin(events, eq(events.id, sessions.eventId))
    .where(and(eq(sessions.clubId, clubId), eq(sessions.counting, true), eq(events.kind, kind)))
    .orderBy(desc(sessions.date))
    .limit(SESSIONS_RECALLED);
}
