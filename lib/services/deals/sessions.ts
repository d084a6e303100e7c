import { type SQL, sql } from 'drizzle-orm';
import { type Database, queryRows } from '@/db/database';
import type { Traveller } from '@/lib/core/bridge/traveller';
import type { PlacedDeal } from '@/lib/core/solver/session-deals';

/** What a session's deals are filed under, for a row of `sessions` named `s`. */
export const DEALS_KEY = sql`coalesce(s.deals_key, s.number)`;

/** The revision that the club sees, for a row of `events`. */
export const LATEST_REVISION = sql`coalesce(events.draft_revision_id, events.counting_revision_id,
  (select id from revisions where event_id = events.id order by finalized_at is null, number desc limit 1))`;

/** With any correction, even one that is set aside while the event is withdrawn. */
const REVISIONS_IN_USE = sql`events.counting_revision_id, ${LATEST_REVISION},
  (select id from revisions where event_id = events.id order by number desc limit 1)`;

export interface SetAddress {
  eventId: string;
  /** The session's `dealsKey`. */
  key: number;
}

export interface DealtSession extends SetAddress {
  number: number;
  date: string | null;
  travellers: Traveller[] | null;
  counting: boolean;
  /** Whoever is asking. Only `visibleDeals` decides who sees them. */
  deals: PlacedDeal[];
}

export const DEALT_SESSION_COLUMNS = sql`s.event_id as "eventId", ${DEALS_KEY} as key, s.number, s.travellers,
  case when coalesce(s.guesses->>'date', '') not in ('default', 'unsure') then s.date end as date,
  array_to_json(array(select dealt from (
    select section, board, repeat, deal, dealer, vulnerability from board_deals
    where event_id = s.event_id and session = ${DEALS_KEY} order by repeat, board, section) dealt)) as deals`;

/** An event's sessions with their deals: by default those of the revision that counts, then those that the club sees. */
export function dealtSessions(
  db: Database,
  eventId: string,
  revisions: SQL = REVISIONS_IN_USE,
): Promise<DealtSession[]> {
  return queryRows(
    db,
    sql`select ${DEALT_SESSION_COLUMNS}, s.counting from events join sessions s on s.revision_id = any(array[${revisions}])
      where events.id = ${eventId} order by s.counting desc, s.number`,
  );
}
