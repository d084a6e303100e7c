import { type SQL, sql } from 'drizzle-orm';
import { type Database, preparedRows } from '@/db/database';
import type { ListedPlayer } from '@/lib/core/rating/list';
import type { RatingStatus } from '@/lib/core/rating/status';
import { recordsOfEach } from '../people/look-up';

export interface ListedRating extends ListedPlayer {
  boards: number;
  status: RatingStatus;
  movement: number | null;
  grade: number | null;
}

// A player who was merged after a list was made has a line on it for each record. Only the first in this order stands.
const BEST_LINE = sql`carried_from is not null, status not in ('provisional', 'established'), sessions desc, person_id`;

/** A subquery for the row of `list_ratings` that stands for a survivor on a list. */
export function lineSql(listId: number | SQL, survivorId: SQL): SQL {
  return sql`(select line.* from resolved_people line_record,
      lateral (select * from list_ratings where list_id = ${listId} and person_id = line_record.record_id limit 1) line
    where line_record.id = ${survivorId} order by ${BEST_LINE} limit 1)`;
}

/** The same for a subquery of survivors, each beside their `id`. It sorts once, where `lineSql` would for each. */
export function linesSql(listId: number, survivorIds: SQL): SQL {
  return sql`(select distinct on (line_record.id) line_record.id, line.rating, line.status from resolved_people line_record,
      lateral (select * from list_ratings where list_id = ${listId} and person_id = line_record.record_id offset 0) line
    where line_record.id = any(array${survivorIds}) order by line_record.id, ${BEST_LINE})`;
}

/** For reading a whole list: true where the row of `list_ratings` named `alias` is the one that stands for its player. */
export function standsSql(listId: number, alias: string): SQL {
  return sql`${sql.identifier(alias)}.person_id not in (select others.person_id
    from (select distinct merged_into_id as id from people where merged_into_id is not null) survivor,
      lateral (select person_id from resolved_people record,
          lateral (select * from list_ratings where list_id = ${listId} and person_id = record.record_id limit 1) line
        where record.id = survivor.id order by ${BEST_LINE} offset 1) others)`;
}

/** Each player's line on a list. */
export async function listedRatings(
  db: Database,
  listId: number | undefined,
  personIds: readonly string[],
): Promise<Map<string, ListedRating>> {
  if (listId === undefined || personIds.length === 0) return new Map();
  const rows = await preparedRows<ListedRating & { asked: string }>(
    db,
    sql`select distinct on (asked) asked, r.rating, r.sd, r.sessions, r.boards, r.status, r.movement, r.grade,
        r.last_played as "lastPlayed"
      from ${recordsOfEach(personIds)} record,
        lateral (select * from list_ratings where list_id = ${listId} and person_id = record.id limit 1) r
      order by asked, ${BEST_LINE}`,
  );
  return new Map(rows.map(({ asked, ...rating }) => [asked, rating]));
}

export interface RatingPoint extends Pick<ListedRating, 'rating' | 'sd' | 'sessions' | 'status' | 'grade'> {
  listId: number;
  asOf: string;
}

/** A player's line on each monthly list and on the latest list, oldest first. The caller decides what may be shown. */
export function ratingHistory(db: Database, personId: string): Promise<RatingPoint[]> {
  return preparedRows<RatingPoint>(db, ratingHistorySql(personId));
}

export function ratingHistorySql(personId: string): SQL {
  return sql`select distinct on (l.as_of) l.id as "listId", l.as_of as "asOf", r.rating, r.sd, r.sessions, r.status, r.grade
      from (select id, as_of, kind, published_at from lists) l, ${recordsOfEach([personId])} record,
        lateral (select * from list_ratings where list_id = l.id and person_id = record.id limit 1) r
      where r.carried_from is null and l.published_at is not null and (l.kind = 'monthly' or l.id = (
        select id from lists where published_at is not null order by as_of desc, id desc limit 1
      ))
      order by l.as_of, l.id desc, ${BEST_LINE}`;
}
