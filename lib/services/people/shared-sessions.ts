import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { recordsOf } from './look-up';

/** The counting sessions in which a survivor sat in their own right, not as a substitute or host. */
function sessionsOf(personId: string | SQLWrapper): SQL {
  return sql`select entries.session_id from entry_players ep join entries on entries.id = ep.entry_id
    where ep.person_id = any(array${recordsOf(personId)}) and ep.stand_in is null`;
}

/** A query for the counting sessions in which both played. If there is one, they can't be the same person. */
export function sharedSessions(first: string | SQLWrapper, second: string | SQLWrapper): SQL {
  return sql`select sessions.event_id, sessions.club_id, sessions.date from sessions
    where sessions.counting and sessions.id = any(array(${sessionsOf(first)} intersect ${sessionsOf(second)}))`;
}
