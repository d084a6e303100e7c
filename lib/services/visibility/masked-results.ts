import { sql } from 'drizzle-orm';
import { type Database, queryRows } from '@/db/database';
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

type Seat = [personId: string | null, rating: number | null, impact: number | null, hidden: boolean];
type Entry = [id: number, percent: number | null, expected: number | null, seats: Seat[] | null];

/** One player's expectation and impact in finalized entries, as far as the viewer may know them. By entry id. */
export async function maskedResults(
  db: Database,
  viewer: Viewer,
  personId: string,
  entryIds: readonly number[],
): Promise<Map<number, MaskedResult>> {
  if (entryIds.length === 0) return new Map();
  const rows = await queryRows<{ id: number; field: Entry[] }>(
    db,
    sql`select mine.id, (
        select json_agg(json_build_array(rival.id, rival.percent, rival.expected, (
          select json_agg(json_build_array(people.id, seat.rating, seat.impact,
            people.id is not null and ${hiddenSql(viewer)}) order by seat.slot)
          from entry_players seat
          left join people given on given.id = seat.person_id
          left join people on people.id = coalesce(given.merged_into_id, given.id)
          where seat.entry_id = rival.id)) order by rival.id)
        from entries rival where rival.session_id = mine.session_id and rival.field = mine.field) as field
      from entries mine where mine.id = any(${sql.param([...entryIds])}::bigint[])`,
  );
  return new Map(rows.map(({ id, field }) => [id, resultIn(field, id, personId, viewer)]));
}

function resultIn(field: Entry[], entryId: number, personId: string, viewer: Viewer): MaskedResult {
  const masked = maskField(
    field.map(([id, percent, expected, seats]) => ({
      percent,
      expected,
      own: id === entryId && personId === viewer.actor.personId,
      players: (seats ?? []).map(([, rating, impact, hidden]) => ({ rating, impact, hidden })),
    })),
  );
  const index = field.findIndex(([id]) => id === entryId);
  const slot = field[index]?.[3]?.findIndex(([id]) => id === personId) ?? -1;
  const entry = masked[index];
  return {
    expected: entry?.expected ?? null,
    impact: entry?.impacts[slot] ?? null,
    approximate: entry?.approximate ?? false,
    fieldSize: field.length,
  };
}
