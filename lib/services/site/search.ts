import { type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { type Database, queryRows } from '@/db/database';
import { searchPeople } from '../people/name-search';
import { service } from '../service';
import { asOutsider, viewerOf } from '../visibility/viewer';
import { clubsNamed, clubsResembling, type PublicClub } from './clubs';
import { type EventRow, FINALIZED_SQL } from './event-rows';
import { optionalDay, searchText } from './inputs';
import { hasPlayedSql, type PlayerRow, playerRows } from './player-rows';
import { forgivingSlips, holdsWords, resembles, wordsOf } from './text-match';

const PLAYERS = 20;
const CLUBS = 8;
const EVENTS = 10;

export type FoundEvent = Pick<EventRow, 'id' | 'name' | 'date' | 'club'>;

export interface SearchResults {
  players: PlayerRow[];
  morePlayers: boolean;
  clubs: PublicClub[];
  events: FoundEvent[];
}

const EVENT_NAME = sql`events.name`;

function eventsWhere(db: Database, where: SQL): Promise<FoundEvent[]> {
  return queryRows(
    db,
    sql`select id, name, date,
        (select json_build_object('slug', slug, 'name', name) from clubs where id = events.club_id) as club
      from events where ${FINALIZED_SQL} and ${where} order by date desc limit ${EVENTS}`,
  );
}

/** For "riverside monday": some words name the club and the rest the event. */
function atNamedClub(words: readonly string[]): SQL {
  const telling = words.filter((word) => word.length > 3);
  return sql`club_id = any(array(select id from clubs where ${holdsWords(sql`clubs.name`, telling, 'or')} limit 5))
    and ${holdsWords(sql`((select name from clubs where id = events.club_id) || ' ' || events.name)`, words)}`;
}

async function findEvents(db: Database, query: string, tryHarder: boolean): Promise<FoundEvent[]> {
  const day = optionalDay.parse(query);
  if (day) return eventsWhere(db, sql`date = ${day}`);
  const words = wordsOf(query);
  // The index needs three letters to go on.
  if (!words.some((word) => word.length > 2)) return [];
  const named = await eventsWhere(db, holdsWords(EVENT_NAME, words));
  if (named.length > 0 || !tryHarder) return named;
  const atClub = words.length > 1 ? await eventsWhere(db, atNamedClub(words)) : [];
  return atClub.length > 0 ? atClub : forgivingSlips(db, (db) => eventsWhere(db, resembles(EVENT_NAME, words)));
}

export const searchSite = service({
  permission: 'browse',
  input: z.object({ q: searchText, playersOnly: z.boolean().default(false) }),
  async run(ctx, { q, playersOnly }): Promise<SearchResults> {
    const { db } = ctx;
    if (q.length < 2) return { players: [], morePlayers: false, clubs: [], events: [] };
    const viewer = asOutsider(await viewerOf(ctx));
    const matches = await searchPeople(db, q, { limit: PLAYERS + 1, where: hasPlayedSql(viewer) });
    const ids = matches.slice(0, PLAYERS).map(({ id }) => id);
    const people = { players: await playerRows(db, viewer, ids), morePlayers: matches.length > PLAYERS };
    if (playersOnly) return { ...people, clubs: [], events: [] };

    // Near misses cost more and are mostly noise beside a good match, so they wait until the players are few.
    const named = await clubsNamed(db, q, CLUBS);
    const unsure = named.length === 0 && !people.morePlayers;
    const clubs = unsure ? await clubsResembling(db, q, CLUBS) : named;
    const events = await findEvents(db, q, unsure && matches.length === 0);
    const [only] = clubs;
    if (events.length > 0 || clubs.length !== 1 || !only) return { ...people, clubs, events };
    return { ...people, clubs, events: await eventsWhere(db, sql`club_id = ${only.id}`) };
  },
});
