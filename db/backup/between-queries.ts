import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { type SQL, sql } from 'drizzle-orm';
import { batchesOf } from '@/lib/core/group-by';
import { type Database, queryRows, queryValues } from '../database';
import type { EmbeddedDatabase } from '../is-embedded';
import { type TableState, tableStates } from './changes';
import type { Table } from './format';
import { backedUpTables, closingLines, fileBytes, headerLine, type Order, rowLines, tableLine } from './lines';

/** What one query reads, which is all that a page's query may have to wait for. */
const PAGES_AT_A_TIME = 8;
const FILE_BYTES_AT_A_TIME = 2 ** 19;

interface Copy {
  stamp: string;
  rows: number;
  pieces: Buffer[];
}

const pack = (text: string): Promise<Buffer> => promisify(gzip)(text, { level: 4 });

/**
 * The embedded database has one session, so a transaction as long as a backup would stop every page. Instead the tables
 * are read in many short queries. Those that changed meanwhile are read again while other transactions wait, and any
 * that still changed, once more inside a transaction. The result is the database as it stood at that last instant, as
 * pieces of gzip, which make one file when joined.
 */
export async function readBetweenQueries(db: EmbeddedDatabase, order: Order): Promise<Buffer[]> {
  const tables = await backedUpTables(db);
  const copies = new Map<string, Copy>();
  const catchUp = async (from: Database): Promise<void> => {
    const states = await tableStates(from);
    for (const table of tables) {
      const state = states.get(table.name);
      if (!state) throw new Error(`The table ${table.name} cannot be backed up.`);
      if (state.stamp === copies.get(table.name)?.stamp) continue;
      if (!copies.has(table.name)) order.onTable?.(table.name);
      copies.set(table.name, await copyTable(from, table, state, order));
    }
  };

  await catchUp(db);
  return db.holdTransactions(async (transaction) => {
    await catchUp(db);
    return transaction(async (tx) => {
      await catchUp(tx);
      const all = [...copies.values()];
      const rows = all.reduce((sum, copy) => sum + copy.rows, 0);
      const [header, closing] = [await headerLine(tx, order), await closingLines(tx, rows)];
      return [await pack(header), ...all.flatMap(({ pieces }) => pieces), await pack(closing)];
    });
  });
}

async function copyTable(db: Database, table: Table, { stamp, pages }: TableState, order: Order): Promise<Copy> {
  const copy = { stamp, rows: 0, pieces: [await pack(tableLine(table))] };
  for await (const part of partsOf(db, table, pages)) {
    order.signal?.throwIfAborted();
    const lines = await queryValues(db, sql`${rowLines(table)} where ${part}`);
    copy.rows += lines.length;
    // Copied, since zlib's answer may be a small view of a far larger block.
    if (lines.length > 0) copy.pieces.push(Buffer.from(await pack(`${lines.join('\n')}\n`)));
  }
  return copy;
}

/** Conditions that between them select each row once, by where it lies in the table's file. */
async function* partsOf(db: Database, table: Table, pages: number): AsyncGenerator<SQL> {
  const bytes = fileBytes(table);
  for (let page = 0; page < pages; page += PAGES_AT_A_TIME) {
    const within = sql.raw(`ctid >= '(${page},0)' and ctid < '(${page + PAGES_AT_A_TIME},0)'`);
    if (!bytes) {
      yield within;
      continue;
    }
    const rows = await queryRows<{ place: string; size: number }>(
      db,
      sql`select ctid::text as place, ${bytes} as size from ${sql.identifier(table.name)} where ${within}`,
    );
    for (const batch of batchesOf(rows, FILE_BYTES_AT_A_TIME, ({ size }) => size))
      yield sql`ctid = any(${sql.param(batch.map(({ place }) => place))}::tid[])`;
  }
}
