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
 * Impacts since the list are among this many of the last results to be stored for a player. It is written into the text,
 * since a limit that is a parameter has the statement planned afresh each time.
 */
const LAST_STORED = sql.raw('40');

/** A query for `Game`s, newest first. */
export function gamesSql(personId: string, list: Holding): SQL {
  return gamesAmong(ownRowsSql(personId), list, sql`true`);
}

/** The same, for just those that the list lacks, or holds though they no longer count. */
export function gamesSinceSql(personId: string, list: Holding): SQL {
  const latest = sql`${ownRowsSql(personId)} order by entry_id + 0 desc limit ${LAST_STORED}`;
  return gamesAmong(latest, list, sql`counting <> ${listHolds(list, sql`sessions.id`)}`);
}

function ownRowsSql(personId: string): SQL {
  return sql`select * from entry_players where person_id = any(array${recordsOf(personId)})`;
}

function gamesAmong(rows: SQL, list: Holding, sessionWanted: SQL): SQL {
  const againstField = sql`cardinality(e.mates) <= 1 and e.opponent is null and ep.own_percent is null`;
  return sql`select ep.entry_id as "entryId", ep.slot, e.session_id as "sessionId", e.date, e.counting,
      ${listHolds(list, sql`e.session_id`)} as listed, e.field, e.place, ${ratedPercentSql()} as percent,
      ${ratedBoardsSql('e')} as boards, e.rated and ep.own_boards is distinct from 0 as rated, ${repeatSql()} as repeat,
      ${againstField} and coalesce(e.unit in ('matchpoints', 'percent'), true) as "inPercent",
      ${againstField} and e.place is not distinct from 1 as won,
      (select id from resolved_people where record_id = e.mates[1] and cardinality(e.mates) = 1) as "partnerId",
      ep.rating, ep.impact
    from (${rows}) ep,
      lateral (select session_id, field, place, percent, rated, exemption_reason, opponent, played_boards,
          coalesce(entries.boards, s.boards) as boards, s.date, s.number, s.counting, s.unit,
          array(select person_id from entry_players where entry_id = entries.id and person_id is distinct from ep.person_id
            and (ep.own_percent is null or pair = ep.pair)) as mates
        from entries, lateral (select date, number, counting, boards, unit from sessions
          where id = session_id and ${sessionWanted} offset 0) s
        where entries.id = ep.entry_id offset 0) e
    order by e.date desc, e.number desc, ep.entry_id desc, ep.slot`;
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
