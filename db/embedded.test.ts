import { execFileSync, spawnSync } from 'node:child_process';
import fs, { cpSync, readFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { PGlite } from '@electric-sql/pglite';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { eventually, temporaryFolder } from '@/test/processes';
import { saveBackup } from './backup/write';
import { queryRows, queryValues } from './database';
import { openEmbedded, POSTGRES_VERSION } from './embedded';
import { FlushingFS } from './flushing-fs';
import type { EmbeddedDatabase } from './is-embedded';
import type { Connection } from './pool';

const folder = temporaryFolder();
let embedded: Connection;
beforeAll(async () => {
  embedded = await openEmbedded({ folder });
});
afterAll(() => embedded.close());

it('leaves the event loop free during a long query', async () => {
  const finished: string[] = [];
  const query = embedded.pool.query('select pg_sleep(1)').then(() => finished.push('query'));
  setTimeout(() => finished.push('timer'), 50);
  await query;
  expect(finished).toEqual(['timer', 'query']);
});

it('writes folders in the format that it says', () => {
  expect(Number(readFileSync(join(folder, 'PG_VERSION'), 'utf8'))).toBe(POSTGRES_VERSION);
});

it('answers queries all through a backup, which still shows one instant however much is written', async () => {
  const { db } = embedded;
  await db.execute(sql`create table a_purse as select n, 100 as coins from generate_series(1, 20000) n;
    create table b_files as select n, convert_to(repeat(md5(n::text), 4000), 'UTF8') as content from generate_series(1, 30) n;
    create table c_purse as select * from a_purse;
    create table secrets (name text primary key, value text);
    create table settings (key text, value jsonb);
    create table users (id uuid, authenticator_secret text)`);
  const file = join(temporaryFolder(), 'portal.otbackup');
  let [done, moves] = [false, 0];
  const backup = saveBackup(db, new Date(), file).finally(() => {
    done = true;
  });
  // One statement, so no hold on transactions stops it.
  const move = sql`with taken as (update a_purse set coins = coins - 1 where n = 1) update c_purse set coins = coins + 1 where n = 1`;
  for (; !done; moves++) await db.execute(move);
  await backup;
  expect(moves).toBeGreaterThan(20);

  const lines = gunzipSync(readFileSync(file)).toString().split('\n');
  const purses = lines.filter((line) => /^\["\d+","-?\d+"\]$/.test(line)).map((line) => Number(JSON.parse(line)[1]));
  expect([purses.length, purses.reduce((sum, coins) => sum + coins)]).toEqual([40_000, 4_000_000]);
  expect(Math.min(...purses)).toBeLessThan(80);
  expect(lines.at(-2)).toBe('{"end":true,"rows":40030}');
});

it('lets its files be copied at rest, and flushes what it writes in recovering them', async () => {
  const db = embedded.db as EmbeddedDatabase;
  await db.execute(sql`create table kept as select 'committed' as note`);
  const copy = temporaryFolder();
  await db.atRest(async () => {
    await expect(db.execute(sql`select`)).rejects.toThrow();
    cpSync(folder, copy, { recursive: true });
  });
  await eventually(() => queryValues(db, sql`select note from kept`).catch(() => false));

  const fsync = vi.spyOn(fs, 'fsyncSync').mockReturnValue();
  syncBuiltinESMExports();
  onTestFinished(() => {
    fsync.mockRestore();
    syncBuiltinESMExports();
  });
  const startParams = [...PGlite.defaultStartParams, '-c', 'fsync=on'];
  const recovered = await PGlite.create({ fs: new FlushingFS(copy), startParams });
  expect(fsync).toHaveBeenCalled();
  expect((await recovered.query('select note from kept')).rows).toEqual([{ note: 'committed' }]);
  await recovered.close();
});

function limitFileSize(limit: string): void {
  execFileSync('prlimit', ['--pid', String(process.pid), `--fsize=${limit}:`]);
}

it.skipIf(spawnSync('prlimit', ['--version']).error)(
  'fails a write that the disk refuses, and recovers by itself',
  async () => {
    const { db } = embedded;
    await db.execute(sql`create table notes as select 'before' as note`);
    limitFileSize('1000');
    const write = db.execute(sql`insert into notes values ('refused')`).finally(() => limitFileSize('unlimited'));
    await expect(write).rejects.toMatchObject({ cause: { severity: 'PANIC' } });

    await eventually(() => db.execute(sql`select`).catch(() => false));
    await db.execute(sql`insert into notes values ('after')`);
    expect(await queryRows(db, sql`select note from notes`)).toEqual([{ note: 'before' }, { note: 'after' }]);
  },
);
