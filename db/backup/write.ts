import { randomBytes } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { flush } from '@/lib/system/disk';
import { inBackground } from '../background';
import { type Database, queryValues } from '../database';
import { isEmbedded } from '../is-embedded';
import { readBetweenQueries } from './between-queries';
import type { Table } from './format';
import { backedUpTables, closingLines, fileBytes, headerLine, type Order, rowLines, tableLine } from './lines';
import { recoveryKey } from './seal';

const fetchRows = 5000;
const fetchBytes = 16 * 1024 * 1024;

export type BackupOptions = Pick<Order, 'onTable' | 'signal'>;

/** Writes the whole database as it stood at one instant, whatever else is writing to it. */
export async function writeBackup(
  db: Database,
  made: Date,
  output: Writable,
  options: BackupOptions = {},
): Promise<void> {
  const order = { ...options, made, key: await recoveryKey(db) };
  if (isEmbedded(db)) return pipeline(await inBackground(db, () => readBetweenQueries(db, order)), output);
  await db.transaction((tx) => pipeline(backupLines(tx, order), createGzip({ level: 4 }), output), {
    isolationLevel: 'repeatable read',
    accessMode: 'read only',
  });
}

export function saveBackup(db: Database, made: Date, file: string, options?: BackupOptions): Promise<void> {
  return saveWhole(file, (output) => writeBackup(db, made, output, options));
}

/** The file appears under its name only once it is whole and on the disk. */
export async function saveWhole(file: string, write: (output: Writable) => Promise<void>): Promise<void> {
  const unfinished = `${file}.${randomBytes(3).toString('hex')}.part`;
  // Opened first, so that a bad path fails before the database is asked for anything.
  await (await open(unfinished, 'w', 0o600)).close();
  // The pipeline reports its errors, but may not be listening yet.
  const output = createWriteStream(unfinished, { flags: 'r+', flush: true }).on('error', () => {});
  try {
    await write(output);
    await rename(unfinished, file);
    await flush(dirname(file), 'folder');
  } finally {
    output.destroy();
    await rm(unfinished, { force: true, maxRetries: 5 });
  }
}

async function* backupLines(tx: Database, order: Order): AsyncGenerator<string> {
  yield await headerLine(tx, order);
  let rows = 0;
  for (const table of await backedUpTables(tx)) {
    order.onTable?.(table.name);
    yield tableLine(table);
    const size = await batchSize(tx, table);
    await tx.execute(sql`declare backup cursor for ${rowLines(table)}`);
    for (let more = true; more; ) {
      order.signal?.throwIfAborted();
      const lines = await queryValues(tx, sql.raw(`fetch ${size} from backup`));
      if (lines.length > 0) yield `${lines.join('\n')}\n`;
      rows += lines.length;
      more = lines.length === size;
    }
    await tx.execute(sql`close backup`);
  }
  yield await closingLines(tx, rows);
}

/** Fewer rows at a time from a table that holds files, so that memory stays flat. */
async function batchSize(tx: Database, table: Table): Promise<number> {
  const bytes = fileBytes(table);
  if (!bytes) return fetchRows;
  const [widest] = await queryValues<number | null>(tx, sql`select max(${bytes}) from ${sql.identifier(table.name)}`);
  return Math.min(fetchRows, Math.ceil(fetchBytes / (widest || 1)));
}
