import { AsyncLocalStorage } from 'node:async_hooks';
import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import { noteQuery } from '@/lib/system/reads';
import { letPagesThrough } from './background';
import type { Database } from './database';

export interface Connection {
  db: Database;
  pool: pg.Pool;
  embedded: boolean;
  close(): Promise<void>;
}

// No count or id of ours comes near 2^53, so int8 is a plain number rather than pg's string.
const int8Array: number = 1016;
const parseInt8Array = pg.types.getTypeParser(int8Array);
pg.types.setTypeParser(pg.types.builtins.INT8, Number);
pg.types.setTypeParser(int8Array, (text) => toNumbers(parseInt8Array(text)));

function toNumbers(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(toNumbers);
  return value === null ? null : Number(value);
}

/** Puts drizzle on a pool. The embedded database and a server both come through here, so they give the same values. */
export function connect(config: pg.PoolConfig): Pick<Connection, 'db' | 'pool'> {
  const pool = new pg.Pool(config);
  // A lost connection fails the query that was using it, and the pool opens another. Without a listener, Node would exit.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));

  if (config.max === 1) letPagesThrough(pool);
  const transactions = new AsyncLocalStorage<{ open: boolean }>();
  const takeConnection = pool.connect.bind(pool) as (...args: unknown[]) => Promise<pg.PoolClient>;
  pool.connect = (...args: unknown[]) => {
    // This would wait for ever on the embedded database's one connection, and on a server's once the pool is used up.
    if (transactions.getStore()?.open) throw new Error('A query inside a transaction must use that transaction.');
    return takeConnection(...args);
  };

  const logger = { logQuery: noteQuery };
  const db: Database = drizzle(pool, { logger });
  // Drizzle's own `transaction` leaks the connection when BEGIN fails, as it does while PostgreSQL restarts.
  db.transaction = async (work, options) => {
    const client = await pool.connect();
    const state = { open: true };
    try {
      return await transactions.run(state, () => drizzle(client, { logger }).transaction(work, options));
    } finally {
      state.open = false;
      client.release();
    }
  };
  return { db, pool };
}
