import { isDeepStrictEqual } from 'node:util';
import { and, eq, gt, or, sql } from 'drizzle-orm';
import { mapKeys, omitBy, pick, pickBy, snakeCase } from 'es-toolkit';
import { z } from 'zod';
import { type Database, queryRows } from '@/db/database';
import { formerNumbers, merges, people } from '@/db/schema/people';
import { fullName } from '@/lib/core/display';
import { searchNameOf } from '@/lib/core/people/names';
import type { RowChange } from '@/lib/core/people/types';
import { audit } from '../audit';
import type { Context } from '../context';
import { wholeNumber } from '../inputs';
import { loadPerson, withPeopleLock } from '../people/load-person';
import { invalidateRankings } from '../ratings/rankings';
import { orNotFound, Refusal } from '../refusal';
import { service } from '../service';
import { handBackBalances, handBackLoginsWork, handBackMemberships, handBackResults } from './hand-back';
import { partLines } from './joint-lines';

type Values = Record<string, unknown>;

async function readRow(db: Database, table: RowChange['table'], key: string): Promise<Values | undefined> {
  const [found] = await queryRows<{ row: Values }>(
    db,
    sql`select to_jsonb(t) as row from ${sql.identifier(table)} t where id = ${key} for update`,
  );
  return found?.row;
}

async function writeRow(db: Database, table: RowChange['table'], key: string, values: Values): Promise<void> {
  const columns = Object.keys(values).map((column) => sql.identifier(column));
  if (columns.length === 0) return;
  const [name, list] = [sql.identifier(table), sql.join(columns, sql`, `)];
  await db.execute(sql`
    update ${name} set (${list}) = (select ${list} from jsonb_populate_record(null::${name}, ${JSON.stringify(values)}::jsonb))
    where id = ${key}`);
}

/** Sets fields of one row, and gives what is needed to take that back. */
export async function changeRow(
  db: Database,
  table: RowChange['table'],
  key: string,
  fields: object,
): Promise<RowChange> {
  const values: Values = mapKeys(fields, (_, field) => snakeCase(field));
  const row = (await readRow(db, table, key)) ?? {};
  const after = omitBy(values, (value, column) => isDeepStrictEqual(value, row[column]));
  await writeRow(db, table, key, after);
  return { table, key, before: pick(row, Object.keys(after)), after };
}

/** Undoes a change, except in columns that somebody has changed again since. */
async function revertRow(db: Database, { table, key, before, after }: RowChange): Promise<void> {
  const row = await readRow(db, table, key);
  const untouched = pickBy(before, (_, column) => isDeepStrictEqual(row?.[column], after[column]));
  if (row) await writeRow(db, table, key, untouched);
}

/** A number that the merge handed to the survivor may since have been retired, or given to someone else. */
async function freeNumber({ db }: Context, { before }: RowChange): Promise<void> {
  const number = before.national_number;
  if (typeof number !== 'string') return;
  const [holder] = await db.select().from(people).where(eq(people.nationalNumber, number));
  if (holder) {
    throw new Refusal('conflict', `Number ${number} has since been given to ${fullName(holder)}. Change that first.`);
  }
  await db.delete(formerNumbers).where(eq(formerNumbers.nationalNumber, number));
}

export const undoMerge = service({
  permission: 'runCentre',
  input: z.object({ mergeId: wholeNumber('the merge', 1, 2 ** 31 - 1) }),
  run: (ctx, { mergeId }) =>
    withPeopleLock(ctx, async (ctx) => {
      const [merge] = await ctx.db.select().from(merges).where(eq(merges.id, mergeId));
      const { undo, ...made } = orNotFound(merge, 'merge');
      const { survivorId, mergedId } = made;
      // Merges of one player must be undone latest first, since each builds on the one before.
      const [later] = await ctx.db
        .select({ id: merges.id })
        .from(merges)
        .where(and(gt(merges.id, mergeId), or(eq(merges.survivorId, survivorId), eq(merges.mergedId, survivorId))));
      if (later) throw new Refusal('conflict', 'This player has been merged again since. Undo the later merge first.');

      if (undo.changes.some(({ table, after }) => table === 'users' && after.person_id === survivorId)) {
        await handBackLoginsWork(ctx.db, made);
      }
      for (const change of undo.changes.toReversed()) {
        await freeNumber(ctx, change);
        await revertRow(ctx.db, change);
      }
      await handBackMemberships(ctx.db, made);
      await handBackResults(ctx.db, made);
      await handBackBalances(ctx.db, made);
      await partLines(ctx.db, made);
      const searchName = searchNameOf(await loadPerson(ctx.db, survivorId));
      await ctx.db.update(people).set({ searchName }).where(eq(people.id, survivorId));
      await ctx.db.delete(merges).where(eq(merges.id, mergeId));
      await audit(ctx, {
        action: 'person.unmerge',
        summary: 'Undid a merge',
        personId: mergedId,
        before: { mergedIntoId: survivorId },
        after: { mergedIntoId: null },
      });
      await invalidateRankings(ctx.db);
      return { survivorId, mergedId };
    }),
});
