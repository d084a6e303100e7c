import { execFileSync, spawnSync } from 'node:child_process';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { eventually, temporaryFolder } from '@/test/processes';
import { queryRows } from './database';
import { openEmbedded } from './embedded';
import type { Connection } from './pool';

let embedded: Connection;
beforeAll(async () => {
  embedded = await openEmbedded({ folder: temporaryFolder() });
});
afterAll(() => embedded.close());

it('leaves the event loop free during a long query', async () => {
  const finished: string[] = [];
  const query = embedded.pool.query('select pg_sleep(1)').then(() => finished.push('query'));
  setTimeout(() => finished.push('timer'), 50);
  await query;
  expect(finished).toEqual(['timer', 'query']);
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
