import { type SQL, sql } from 'drizzle-orm';
import { type Database, preparedRows } from '@/db/database';
import { recordsOf } from '../people/look-up';
import { ratedBoardsSql, ratedPercentSql, repeatSql } from '../rated-sql';
import type { Slot } from '../visibility/masked-results';
import { listHolds } from './list-changes';
import type { List } from './published';

/**
 * One result of a player's, of any revision. A page reads them all once, and works the rest out from them.
 * `rating` and `impact` are the true ones, so a `Game` never leaves a service.
 */
export interface Game extends Slot {
  sessionId: string;
  date: string;
  counting: boolean;
  /** The list that was asked about used it. */
  listed: boolean;
  field: string;
  place: number | null;
  /** What the player was rated on. */
  percent: number | null;
  boards: number;
  rated: boolean;
  /** It is an overall, or a second view, of play that another game holds. */
  repeat: boolean;
  /** It is a pair's or an individual's percentage against a field, not one made from IMPs or from a match. */
  inPercent: boolean;
  /** First in the field, as a pair or an individual. */
  won: boolean;
  /** The survivor, where they had just one partner. In a team that takes a pair that is rated apart. */
  partnerId: string | null;
  rating: number | null;
  impact: number | null;
}

type Holding = Pick<List, 'id' | 'series'> | null;

/**
 * A query for `Game`s, newest first. `lastStored` keeps to that many, where only the time since the list matters. It is
 * written into the text, since a limit that is a parameter has the statement planned afresh each time.
 */
export function gamesSql(personId: string, list: Holding, lastStored?: number): SQL {
  const againstField = sql`cardinality(mates.ids) <= 1 and e.opponent is null and ep.own_percent is null`;
  return sql`select e.id as "entryId", ep.slot, s.id as "sessionId", s.date, s.counting,
      ${listHolds(list, sql`s.id`)} as listed, e.field, e.place, ${ratedPercentSql()} as percent,
      ${ratedBoardsSql()} as boards, e.rated and ep.own_boards is distinct from 0 as rated, ${repeatSql()} as repeat,
      ${againstField} and coalesce(s.unit in ('matchpoints', 'percent'), true) as "inPercent",
      ${againstField} and e.place is not distinct from 1 as won,
      (select id from resolved_people where record_id = mates.ids[1] and cardinality(mates.ids) = 1) as "partnerId",
      ep.rating, ep.impact
    from (select * from entry_players where person_id = any(array${recordsOf(personId)})
        ${lastStored ? sql`order by entry_id + 0 desc limit ${sql.raw(`${lastStored}`)}` : sql``}) ep,
      lateral (select id, session_id, field, place, percent, rated, exemption_reason, opponent, boards, played_boards
        from entries where id = ep.entry_id offset 0) e,
      lateral (select id, date, number, counting, boards, unit from sessions where id = e.session_id offset 0) s,
      lateral (select array(select person_id from entry_players
        where entry_id = e.id and person_id is distinct from ep.person_id
          and (ep.own_percent is null or pair = ep.pair)) as ids offset 0) mates
    order by s.date desc, s.number desc, e.id desc, ep.slot`;
}

/** The games that count, newest first. */
export async function gamesOf(db: Database, personId: string): Promise<Game[]> {
  return (await preparedRows<Game>(db, gamesSql(personId, null))).filter(({ counting }) => counting);
}

export type Scored = Game & { percent: number };

export function isScored(game: Game): game is Scored {
  return game.percent !== null;
}

/** For counts and averages, in which the same boards must come only once. */
export function isScoredOnce(game: Game): game is Scored {
  return isScored(game) && !game.repeat;
}
