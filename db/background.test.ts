import { EventEmitter } from 'node:events';
import { sql } from 'drizzle-orm';
import { expect, it, onTestFinished, vi } from 'vitest';
import { testServerUrl } from '@/test/template';
import { inBackground, letPagesThrough } from './background';
import { openEmbedded } from './embedded';
import { openPostgres } from './postgres';

it('lets all of a page’s queries through between two steps of a job', async () => {
  const { db, close } = testServerUrl ? openPostgres(testServerUrl, 1) : await openEmbedded({});
  await db.execute(sql`select`);
  const done = [];
  const run = async (who, times, query) => {
    for (let turn = 0; turn < times; turn++) await db.execute(query).then(() => done.push(who));
  };
  const job = inBackground(db, () => run('job', 2, sql`select pg_sleep(0.25)`));
  await Promise.all([job, run('page', 3, sql`select`)]).finally(close);
  expect(done).toEqual(['job', 'page', 'page', 'page', 'job']);
});

// Node 22 and later print a warning for a wait of less than nothing.
it('reads the clock once for a rest, which may be over by a second reading', async () => {
  const pool = Object.assign(new EventEmitter(), { idleCount: 0, totalCount: 1, connect: async () => 'connected' });
  letPagesThrough(pool);
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  pool.emit('acquire');
  await pool.connect();
  clock.mockReturnValue(10);
  pool.emit('release');

  clock.mockClear().mockReturnValueOnce(19).mockReturnValue(22);
  const connected = inBackground({ $client: pool }, () => pool.connect());
  expect(clock).toHaveBeenCalledOnce();
  expect(await connected).toBe('connected');
});
