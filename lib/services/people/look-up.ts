import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { type Database, preparedRows } from '@/db/database';
import { among } from '@/db/sets';
import type { Identity } from '@/lib/core/people/types';

export interface Player extends Identity {
  id: string;
}

/** The columns of a `Player`, from `people` under the name `p`. */
export const PLAYER_COLUMNS = sql`p.id, p.first_name as "firstName", p.surname, p.national_number as "nationalNumber"`;

function byKey(rows: (Player & { key: string })[]): Map<string, Player> {
  return new Map(rows.map(({ key, ...player }) => [key, player]));
}

/** Who holds each national number, or used to. A merged record gives its survivor. */
export async function findByNumbers(db: Database, numbers: readonly string[]): Promise<Map<string, Player>> {
  if (numbers.length === 0) return new Map();
  return byKey(
    await preparedRows(
      db,
      sql`with wanted as (select unnest(${sql.param(numbers)}::text[]) as key),
        held as (
          select key, person_id as id from wanted join former_numbers on national_number = key
          union all select key, id from wanted join people on national_number = key)
        select key, ${PLAYER_COLUMNS}
        from held join people named using (id) join people p on p.id = coalesce(named.merged_into_id, named.id)`,
    ),
  );
}

/** Who each id stands for now. A merged record gives its survivor, so the player's id may differ from the key. */
export async function findByIds(db: Database, ids: readonly string[]): Promise<Map<string, Player>> {
  if (ids.length === 0) return new Map();
  return byKey(
    await preparedRows(
      db,
      sql`select named.id as key, ${PLAYER_COLUMNS}
        from people named join people p on p.id = coalesce(named.merged_into_id, named.id)
        where ${among(sql`named.id`, ids)}`,
    ),
  );
}

/** A survivor's id and those of all records merged into them, as a subquery: `person_id in ${recordsOf(id)}`. */
export function recordsOf(personId: string | SQLWrapper): SQL {
  return sql`(select ${personId}::uuid union all select own.id from people own where own.merged_into_id = ${personId})`;
}
