import { AsyncLocalStorage } from 'node:async_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import type { Database } from './database';

const LONGEST_REST_MS = 250;

// Kept on the pool, since the pages and the host each load their own copy of this module.
type SharedPool = pg.Pool & { background?: AsyncLocalStorage<true> };

/**
 * Shares a pool of one connection fairly. In plain turns, each of a page's dozen queries would wait behind a step of a
 * job. So after any turn that kept a page waiting, background work rests for as long again, and the page gets through.
 */
export function letPagesThrough(pool: SharedPool): void {
  const background = new AsyncLocalStorage<true>();
  pool.background = background;
  let [began, restUntil, wanted] = [0, 0, false];
  pool.on('acquire', () => {
    began = performance.now();
  });
  pool.on('release', () => {
    const now = performance.now();
    if (wanted) restUntil = Math.max(restUntil, now + Math.min(now - began, LONGEST_REST_MS));
    wanted = false;
  });
  const connect = pool.connect.bind(pool) as (...args: unknown[]) => Promise<pg.PoolClient>;
  pool.connect = (...args: unknown[]) => {
    const rest = restUntil - performance.now();
    if (!background.getStore()) wanted ||= pool.idleCount < pool.totalCount || pool.waitingCount > 0;
    else if (rest > 0) return sleep(rest).then(() => connect(...args));
    return connect(...args);
  };
}

/** Marks work that nobody is watching, which on the embedded database then gives way to pages. */
export function inBackground<Result>(db: Database, work: () => Result): Result {
  const { background } = (db as Database & { $client?: SharedPool }).$client ?? {};
  return background ? background.run(true, work) : work();
}
