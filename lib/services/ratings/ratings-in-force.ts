import { and, eq, type SQL, sql } from 'drizzle-orm';
import { type Database, queryRows } from '@/db/database';
import { listClubs } from '@/db/schema/lists';
import { FIRST_NEWCOMER_PRIOR, type FieldContext, type PlayerBeforeSession } from '@/lib/core/rating/impact';
import { recordsOfEach } from '../people/look-up';
import { listHolds, listHoldsEvent } from './list-changes';
import { type ListedRating, listedRatings } from './listed-ratings';
import { type List, listInForce } from './published';

export interface PlayerInForce extends PlayerBeforeSession {
  listed: ListedRating | null;
}

export interface RatingsInForce {
  list: List | null;
  /** For `rateField`. */
  context: FieldContext;
  /** Null is an unknown player. */
  playerOf(personId: string | null): PlayerInForce;
}

/**
 * What is known of some players on the morning of `day`: their line on the list in force, and the earlier impacts
 * that it lacks. `exceptEventId` leaves out an event that is being corrected, whose old revision still counts.
 */
export async function ratingsInForce(
  db: Database,
  day: string,
  personIds: readonly string[],
  { clubId, exceptEventId }: { clubId?: string; exceptEventId?: string } = {},
): Promise<RatingsInForce> {
  const list = await listInForce(db, day);
  const listed = await listedRatings(db, list?.id, personIds);
  const impacts = await queryRows<{ asked: string; impact: number; boards: number }>(
    db,
    sql`with record as materialized ${recordsOfEach(personIds)},
      played as (
        select unnest(i.impacted) as serial, unnest(i.impacts) as impact, unnest(i.boards) as boards
        from rating_inputs i join sessions s on s.id = i.session_id
        where i.impacted && array(select serial from record)
          and ${await lackedBy(db, list, clubId)} and i.date < ${day}
          and s.counting and s.event_id is distinct from ${exceptEventId ?? null}
      )
      select asked, sum(impact) as impact, sum(boards)::float8 as boards
      from (select serial, sum(impact) as impact, sum(boards) as boards from played group by serial) sums
        join record using (serial) group by asked`,
  );
  const since = new Map(impacts.map(({ asked, ...sums }) => [asked, sums]));
  const clubLevel = list && clubId ? await levelOf(db, list.id, clubId) : null;
  return {
    list,
    context: { date: day, newcomer: list?.newcomer ?? FIRST_NEWCOMER_PRIOR, clubLevel },
    playerOf: (id) => (id === null ? { listed: null } : { listed: listed.get(id) ?? null, since: since.get(id) }),
  };
}

/**
 * True of the sessions `s`, packed as `i`, that a list lacks. Older ones are sought only when the club's results are
 * behind the list, as when it loads its past: each month of that past would otherwise rate its players afresh.
 */
export async function lackedBy(db: Database, list: List | null, clubId?: string): Promise<SQL> {
  if (!list) return sql`true`;
  const behind = await queryRows(
    db,
    sql`select from (
        select id from sessions where club_id = ${clubId ?? null} and counting and date <= ${list.asOf}
        order by date desc limit 1
      ) s where not ${listHolds(list, sql`s.id`)}`,
  );
  const later = sql`i.date > ${list.asOf}`;
  return behind.length === 0 ? later : sql`(${later} or not ${listHoldsEvent(list, sql`s.event_id`)})`;
}

export async function levelOf(db: Database, listId: number, clubId: string): Promise<number | null> {
  const [club] = await db
    .select({ level: listClubs.level })
    .from(listClubs)
    .where(and(eq(listClubs.listId, listId), eq(listClubs.clubId, clubId)));
  return club?.level ?? null;
}
