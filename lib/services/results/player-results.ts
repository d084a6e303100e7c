import { type SQL, sql } from 'drizzle-orm';
import { type Database, preparedRows } from '@/db/database';
import { awardsSql, hasAwardsSql } from '@/db/schema/events';
import type { EventKind } from '@/lib/core/results';
import type { Awards, Colour } from '@/lib/core/session/awards';
import type { EventResult } from '@/lib/core/session/show-result';
import type { ClubName } from '../clubs/public-clubs';
import { recordsOf } from '../people/look-up';
import { JOIN_PLAYER_SQL, PLAYER_NAME_SQL } from '../people/names-sql';
import { type Page, pageOf } from '../query-inputs';
import { ratedPercentSql, resultSql } from '../rated-sql';
import { gamesOf } from '../ratings/player-record';
import { awardsMasterpointsSql, schemeSetting } from '../settings/masterpoints';
import { type FiguresOf, type MaskedResult, maskedFigures, type Slot } from '../visibility/masked-results';
import type { Viewer } from '../visibility/viewer';
import type { Companion } from './event-rows';
import { publicExpected, publicImpact } from './figures';

export interface PlayerResult extends MaskedResult, Slot {
  eventId: string;
  event: string;
  kind: EventKind;
  session: number;
  hasTravellers: boolean;
  /** The record that played. */
  personId: string;
  date: string;
  club: ClubName;
  place: number | null;
  tied: boolean;
  result: EventResult;
  /** What the player was rated on. */
  percent: number | null;
  rated: boolean;
  companions: Companion[];
  /** Null where none were won, or the club doesn't show them. */
  masterpoints: { awards: Awards; colours: Colour[] } | null;
}

/** A player's rows of `entry_players` (`mine`) in sessions that count. `offset 0` keeps the plan on the indexes. */
export function ownResultsSql(personId: string): SQL {
  return sql`(select * from entry_players where person_id = any(array${recordsOf(personId)})) mine,
    lateral (select * from entries where id = mine.entry_id offset 0) entries,
    lateral (select * from sessions where id = entries.session_id and counting offset 0) sessions`;
}

export type ResultDetails = Omit<PlayerResult, keyof MaskedResult>;

/** A query for the `ResultDetails` of some slots, in their order. */
export function resultDetailsSql(slots: readonly Slot[]): SQL {
  const column = (key: keyof Slot): SQL => sql`(select ${sql.param(slots.map((each) => each[key]))}::bigint[])`;
  return sql`select e.id as "entryId", mine.slot, s.event_id as "eventId", events.name as event, events.kind,
      s.number as session, s.date, e.place, e.tied, ${ratedPercentSql('e', 'mine')} as percent,
      e.rated and mine.own_boards is distinct from 0 as rated, s.travellers is not null as "hasTravellers",
      mine.person_id as "personId", ${resultSql()} as result,
      (select json_build_object('slug', slug, 'name', name) from clubs where id = s.club_id) as club,
      (select coalesce(json_agg(json_build_object('name', ${PLAYER_NAME_SQL},
          'id', case when people.erased_at is null then people.id end) order by ep.slot), '[]')
        from entry_players ep ${JOIN_PLAYER_SQL}
        where ep.entry_id = e.id and ep.person_id is distinct from mine.person_id
          and (mine.own_percent is null or mine.pair is null or ep.pair = mine.pair)) as companions,
      case when ${hasAwardsSql('mine')} and ${awardsMasterpointsSql(sql`s.club_id`)} then json_build_object(
        'awards', ${awardsSql('mine')}, 'colours', coalesce(${schemeSetting.stored}->'colours', '[]')) end as masterpoints
    from unnest(${column('entryId')}, ${column('slot')}) with ordinality given(id, slot, position),
      lateral (select * from entry_players where entry_id = given.id and slot = given.slot offset 0) mine,
      lateral (select * from entries where id = given.id offset 0) e,
      lateral (select * from sessions where id = e.session_id offset 0) s,
      lateral (select name, kind from events where id = s.event_id offset 0) events
    order by given.position`;
}

export function withFigures(details: readonly ResultDetails[], figuresOf: FiguresOf): PlayerResult[] {
  return details.map((row) => {
    const shown = figuresOf(row);
    return Object.assign({}, row, shown, {
      expected: publicExpected(shown.expected),
      impact: publicImpact(shown.impact),
    });
  });
}

/** Newest first. */
export async function playerResults(
  db: Database,
  viewer: Viewer,
  personId: string,
  page: number,
  pageSize: number,
): Promise<Page<PlayerResult>> {
  const games = pageOf(await gamesOf(db, personId), page, pageSize);
  const details = await preparedRows<ResultDetails>(db, resultDetailsSql(games.rows));
  return { ...games, rows: withFigures(details, await maskedFigures(db, viewer, games.rows)) };
}
