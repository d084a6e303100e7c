import { type SQL, sql } from 'drizzle-orm';
import { type Database, queryRows, queryValues } from '@/db/database';
import { sessions } from '@/db/schema/events';
import { among } from '@/db/sets';
import { showDay } from '@/lib/core/display';
import type { EventKind } from '@/lib/core/results';
import {
  compareWithOthers,
  isNamedOverall,
  type Play,
  TOLERANCE_ON_ANOTHER_DAY,
  type Verdict,
} from '@/lib/core/review/same-play';
import { type Players, personIdsOf } from '@/lib/core/session/players';
import type { Session } from '@/lib/core/session/session';
import { recordsOf, recordsOfEach } from '../people/look-up';
import { loadEntries, loadPlayers, type WholeRevision } from './load-revision';
import type { StoredSession } from './save-sessions';

export interface StoredPlay extends Play {
  session: StoredSession;
  eventId: string;
  name: string;
  clubName: string;
  clubSlug: string;
  /** Its event counts, in this revision or another. */
  finalized: boolean;
  counting: boolean;
}

export interface Lookalike {
  eventId: string;
  session: number;
  /** "Monday pairs of 4 May 2026", with its club if that is another. */
  label: string;
  finalized: boolean;
  ownClub: boolean;
  /** It is this club's own to correct, and of the same kind. */
  replaceable: boolean;
}

export interface Resemblance {
  verdict: Verdict;
  /** At least one. */
  others: Lookalike[];
}

/** So many players are looked up in other clubs' results of the day, and so many by their scores on any day. */
const PLAYERS_PROBED = 16;
const SCORES_PROBED = 5;
const NEIGHBOURS = 12;
/** Reading so many of other clubs' sessions is quicker than reading the players' whole records. */
const FEW_ELSEWHERE = 50;

function spread<Item>(items: readonly Item[], most: number): Item[] {
  const count = Math.min(most, items.length);
  return Array.from(
    { length: count },
    (_, index) => items[Math.floor((index * items.length) / count)] ?? [],
  ).flat() as Item[];
}

/**
 * The sessions worth comparing with this one: the club's own of that day, those of other clubs on that day that hold
 * some of its players, and any with much the same scores. Each search starts from an index on a club or a player, so a
 * larger federation costs no more. Another club's drafts are never among them.
 */
export async function candidateIds(
  db: Database,
  { event, players }: WholeRevision,
  session: StoredSession,
  wholeRecords: boolean,
): Promise<string[]> {
  const { id, date, entries } = session;
  const survivor = (personId: string | null): string[] | string => players.get(personId ?? '')?.id ?? [];
  const probed = spread(personIdsOf([session]).flatMap(survivor), PLAYERS_PROBED);
  const scores = spread(
    entries.flatMap(({ players, percent }) =>
      players
        .flatMap(({ personId }) => survivor(personId))
        .slice(0, 1)
        .map((asked) => ({ asked, percent })),
    ),
    wholeRecords ? SCORES_PROBED : 0,
  );
  const own = sql`select id from sessions where club_id = ${event.clubId}`;
  // One scan of the key for an array of ids costs a fraction of a look-up for each, and a long record has thousands.
  const entriesOf = (records: SQL): SQL => sql`select session_id from entries
    where id = any(array(select entry_id from entry_players where person_id = any(array(${records}))))`;
  const records = sql`select id from ${recordsOfEach(probed)} record`;
  return queryValues(
    db,
    sql`with mine as materialized (select number, total, percent from entries where session_id = ${id}),
      elsewhere as materialized (select id from sessions where counting and date = ${date} and club_id <> ${event.clubId}),
      found as (
        ${own} and date = ${date}
        union select e.session_id from elsewhere, lateral (select * from entries where session_id = elsewhere.id offset 0) e,
            lateral (select person_id from entry_players where entry_id = e.id offset 0) seat
          where (select count(*) from elsewhere) <= ${FEW_ELSEWHERE} and person_id = any(array(${records}))
        union select session_id from (${entriesOf(records)} offset 0) e
          where (select count(*) from elsewhere) > ${FEW_ELSEWHERE} and session_id = any(array(select id from elsewhere))
        union select e.session_id from jsonb_to_recordset(${JSON.stringify(scores)}::jsonb) probe(asked uuid, percent float8),
            lateral (${entriesOf(recordsOf(sql`probe.asked`))}
              and abs(entries.percent - probe.percent) <= ${TOLERANCE_ON_ANOTHER_DAY} offset 0) e
          group by e.session_id having count(*) >= ${Math.max(2, Math.ceil(0.6 * scores.length))}
        union select near.id from (
            (${own} and date < ${date ?? '9999-12-31'} order by date desc limit ${NEIGHBOURS})
            union all (${own} and date > ${date} order by date limit ${NEIGHBOURS})
            union all (${own} and date is null limit ${NEIGHBOURS})) near
          where ${entries.length} <= 2 * (
            select count(*) from (select * from entries where session_id = near.id offset 0) e
            where exists (select from mine where mine.number = e.number
              and (abs(mine.percent - e.percent) <= ${TOLERANCE_ON_ANOTHER_DAY} or mine.total = e.total))))
      select s.id from found, lateral (select * from sessions where id = found.id offset 0) s,
        lateral (select * from events where id = s.event_id offset 0) ev
      where case when ev.id = ${event.id}
        then s.revision_id = (select revision_id from sessions where id = ${id}) and s.number < ${session.number}
        else s.counting or (s.club_id = ${event.clubId} and s.revision_id = ev.draft_revision_id) end`,
  );
}

type PlayRow = Pick<StoredPlay, 'name' | 'clubName' | 'clubSlug' | 'finalized'> & {
  id: string;
  kind: EventKind;
  fileName: string | null;
};

export async function loadPlays(
  db: Database,
  sessionIds: readonly string[],
): Promise<{ plays: StoredPlay[]; players: Players }> {
  const rows = await db.select().from(sessions).where(among(sessions.id, sessionIds));
  const about = await queryRows<PlayRow>(
    db,
    sql`select s.id, ev.kind, r.name, c.name as "clubName", c.slug as "clubSlug", u.file_name as "fileName",
        ev.counting_revision_id is not null as finalized
      from sessions s join events ev on ev.id = s.event_id join revisions r on r.id = s.revision_id
        join clubs c on c.id = s.club_id left join uploads u on u.id = s.upload_id
      where ${among(sql`s.id`, sessionIds)} order by s.date desc, r.name, s.number, s.id`,
  );
  const [byId, entries] = [new Map(rows.map((row) => [row.id, row])), await loadEntries(db, sessionIds)];
  const plays = about.flatMap(({ id, fileName, ...play }) => {
    const row = byId.get(id);
    if (!row) return [];
    const { eventId, clubId, counting } = row;
    const session = { ...row, entries: entries.get(id) ?? [] };
    return { ...play, eventId, clubId, counting, session, titles: [row.name, fileName, play.name] };
  });
  return { plays, players: await loadPlayers(db, personIdsOf(plays.map(({ session }) => session))) };
}

export function saidToDiffer(one: StoredPlay, other: StoredPlay): boolean {
  return one.session.differentFrom.includes(other.eventId) || other.session.differentFrom.includes(one.eventId);
}

/** Entries are numbered as they are stored, and come in that order. */
const arrival = ({ entries }: Session): number => entries[0]?.id ?? 0;

/** Of two drafts only one is asked, so that they never wait on each other: an overall, or else the later. */
function comesFirst(other: StoredPlay, play: StoredPlay): boolean {
  if (other.finalized || other.eventId === play.eventId) return true;
  if (isNamedOverall(other) !== isNamedOverall(play)) return isNamedOverall(play);
  return arrival(other.session) < arrival(play.session);
}

/**
 * What a session is to the others that hold its players, most certain first. `another` needs no question. Without
 * `wholeRecords` it looks only at the same day and the club's nearest sessions, which costs the same however long the past.
 */
export async function findResemblances(
  db: Database,
  whole: WholeRevision,
  session: StoredSession,
  wholeRecords = true,
): Promise<Resemblance[]> {
  const ids =
    session.standsAlone || session.entries.length === 0 ? [] : await candidateIds(db, whole, session, wholeRecords);
  if (ids.length === 0) return [];
  const { plays, players } = await loadPlays(db, [session.id, ...ids]);
  const play = plays.find((each) => each.session.id === session.id);
  if (!play) return [];
  const redrafted = new Set(plays.filter(({ counting }) => !counting).map(({ eventId }) => eventId));
  const others = plays.filter(
    (other) => other !== play && !(other.counting && redrafted.has(other.eventId)) && comesFirst(other, play),
  );
  const found = new Map<Verdict, Lookalike[]>();
  for (const { other, verdict } of compareWithOthers(play, others, players)) {
    const {
      eventId,
      name,
      finalized,
      session: { number, date, uploadId },
    } = other;
    const [ownEvent, ownClub] = [eventId === play.eventId, other.clubId === play.clubId];
    // To add a session to an event is to say that it is another, unless the files show otherwise.
    const added =
      ownEvent &&
      (verdict === 'unsure' ||
        verdict === 'another' ||
        (verdict !== 'overall' && uploadId !== null && uploadId === session.uploadId));
    if (added || saidToDiffer(play, other)) continue;
    const label = ownEvent
      ? `session ${number}`
      : `${name}${date ? ` of ${showDay(date)}` : ''}${ownClub ? '' : ` at ${other.clubName}`}`;
    const lookalike = {
      eventId,
      session: number,
      label,
      finalized,
      ownClub,
      replaceable: ownClub && other.kind === play.kind && !other.session.fromLeague,
    };
    found.set(verdict, [...(found.get(verdict) ?? []), lookalike]);
  }
  return [...found].map(([verdict, others]) => ({ verdict, others }));
}

/** Sessions of one day are made to count one at a time, so that two clubs' copies can't each miss the other. */
export async function lockDays(db: Database, { sessions }: WholeRevision): Promise<void> {
  for (const day of [...new Set(sessions.flatMap(({ date }) => date ?? []))].sort()) {
    await db.execute(sql`select pg_advisory_xact_lock(hashtextextended(${`play of ${day}`}, 0))`);
  }
}

/** Notes that a finalized session is not the same play as these events. Its results stay as they are. */
export async function sayDifferent(db: Database, sessionId: string, eventIds: readonly string[]): Promise<void> {
  await db.execute(
    sql`update sessions set different_from = different_from || ${JSON.stringify(eventIds)}::jsonb where id = ${sessionId}`,
  );
}
