import type pg from 'pg';
import type { Database } from './database';

/**
 * Runs `work` under a lock that every process on the server sees, and that is the one `lockUntilCommit` takes by that
 * name. The work may make transactions of its own. The embedded database has one process, where work just takes turns.
 */
export async function withLock(
  db: Database,
  name: string,
  ifHeld: 'or-wait' | 'or-skip',
  work: () => Promise<unknown>,
): Promise<void> {
  const pool = (db as Database & { $client: pg.Pool & { turn?: Promise<unknown> } }).$client;
  if (pool.options.max === 1) {
    // Kept on the pool, since the pages and the host each load their own copy of this module.
    pool.turn = Promise.resolve(pool.turn).then(work, work);
    return void (await pool.turn);
  }
  const client = await pool.connect();
  try {
    const take = ifHeld === 'or-wait' ? 'pg_advisory_lock' : 'pg_try_advisory_lock';
    const { rows } = await client.query(`select ${take}(hashtext($1)) as taken`, [name]);
    if (rows[0].taken === false) return;
    // A lost connection has lost its lock too.
    await work().finally(() => client.query('select pg_advisory_unlock(hashtext($1))', [name]).catch(() => {}));
  } finally {
    client.release();
  }
}
