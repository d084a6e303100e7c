import { type SQL, sql } from 'drizzle-orm';
import { type Database, preparedRows } from '@/db/database';
import { lineUpsOf, type Rateable } from '@/lib/core/session/line-ups';
import { maskField } from '@/lib/core/stats/mask-field';
import { hiddenSql, type Viewer } from './viewer';

export interface MaskedResult {
  /** Null where the entry is out of ratings, or the figure is withheld. */
  expected: number | null;
  impact: number | null;
  /** The field holds a hidden rating, so the figures use a stand-in for it, or are withheld. */
  approximate: boolean;
  /** How many entries the field had. */
  fieldSize: number;
}

/** Which player of which entry. Somebody who played in two pairs of a team has two slots. */
export interface Slot {
  entryId: number;
  slot: number;
}

type Figure = number | null;
type PlayerRow = [slot: number, id: string | null, rating: Figure, impact: Figure, own: Rateable['players'][0] | null];
type EntryRow = [id: number, percent: Figure, expected: Figure, boards: Figure, players: PlayerRow[] | null];
type Person = [survivorId: string, hidden: boolean];

const WHOLE_ENTRY = { pair: null, boards: null, percent: null, expected: null };

/** The expectation and impact in some slots of finalized entries, in order, as far as the viewer may know them. */
export async function maskedResults(db: Database, viewer: Viewer, slots: readonly Slot[]): Promise<MaskedResult[]> {
  return slots.map(await maskedFigures(db, viewer, slots));
}

export type FiguresOf = (slot: Slot) => MaskedResult;

interface Found {
  fields: Record<number, [size: number, entries: EntryRow[]]>;
  people: Record<string, Person>;
}

/** The same, to be asked of each slot in turn. A slot that was not given has no figures. */
export async function maskedFigures(db: Database, viewer: Viewer, slots: readonly Slot[]): Promise<FiguresOf> {
  const entryIds = [...new Set(slots.map(({ entryId }) => entryId))];
  const [found] = entryIds.length === 0 ? [] : await preparedRows<Found>(db, fieldsSql(viewer, entryIds));
  return (asked) => {
    const [fieldSize = 0, field = []] = found?.fields[asked.entryId] ?? [];
    return { fieldSize, ...resultIn(field, found?.people ?? {}, asked, viewer) };
  };
}

/**
 * The same few dozen people fill most of a player's fields, so each is looked up once. The rest of a field is sent only
 * where it holds somebody hidden. The subquery round the ids hides their number from the planner, which would otherwise
 * plan afresh each time.
 */
function fieldsSql(viewer: Viewer, entryIds: readonly number[]): SQL {
  return sql`with rivals as materialized (
      select mine.id as asked, rival.id, rival.percent, rival.expected,
        coalesce(rival.played_boards, rival.boards, mine.boards) as boards,
        array(select person_id from entry_players where entry_id = rival.id) as ids
      from unnest((select ${sql.param(entryIds)}::bigint[])) given(id),
        lateral (select id, session_id, field, (select boards from sessions where id = session_id) as boards
          from entries where id = given.id offset 0) mine,
        lateral (select * from entries where session_id = mine.session_id and field = mine.field offset 0) rival),
    seated as materialized (
      select played.id, people.id as survivor, ${hiddenSql(viewer)} as hidden
      from (select distinct unnest(ids) as id from rivals) played,
        lateral (select * from resolved_people where record_id = played.id offset 0) people),
    marked as (
      select *, count(*) over field as size,
        bool_or(ids && array(select id from seated where hidden)) over field as masked
      from rivals window field as (partition by asked))
    select
      (select coalesce(json_object_agg(asked, field), '{}') from (
        select asked, json_build_array(size, json_agg(json_build_array(id, percent, expected, boards, (
            select json_agg(json_build_array(slot, person_id, rating, impact,
              case when own_boards is not null or own_expected is not null then json_build_object(
                'pair', pair, 'boards', own_boards, 'percent', own_percent, 'expected', own_expected) end)
              order by slot)
            from entry_players where entry_id = marked.id)) order by id)) as field
        from marked where masked or id = asked group by asked, size) fields) as fields,
      (select coalesce(json_object_agg(id, json_build_array(survivor, hidden)), '{}')
        from seated where hidden or survivor = ${viewer.actor.personId}) as people`;
}

function resultIn(
  field: EntryRow[],
  people: Record<string, Person>,
  asked: Slot,
  { actor }: Viewer,
): Omit<MaskedResult, 'fieldSize'> {
  const lineUps = field.flatMap(([entryId, percent, expected, boards, rows]) => {
    const players = (rows ?? []).map(([slot, id, rating, impact, own]) => {
      const [personId, hidden = false] = people[id ?? ''] ?? [];
      const wanted = entryId === asked.entryId && slot === asked.slot;
      // Spelt out, since a spread that adds keys is several times slower, and this runs for a whole field.
      const { pair, boards, percent, expected } = own ?? WHOLE_ENTRY;
      return { pair, boards, percent, expected, rating, impact, hidden, wanted, viewing: personId === actor.personId };
    });
    return lineUpsOf({ percent, expected, boards, playedBoards: null, rated: true, players }, { boards });
  });
  const masked = maskField(
    lineUps.map(({ percent, expected, players }) => ({
      percent,
      expected,
      players,
      own: players.some(({ wanted, viewing }) => wanted && viewing),
    })),
  );
  const index = lineUps.findIndex(({ players }) => players.some(({ wanted }) => wanted));
  const { expected = null, impacts = [], approximate = false } = masked[index] ?? {};
  const impact = impacts[lineUps[index]?.players.findIndex(({ wanted }) => wanted) ?? -1] ?? null;
  return { expected, impact, approximate };
}
