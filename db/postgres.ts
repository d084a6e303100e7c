import { type Connection, connect } from './pool';

/** Connects to a PostgreSQL server, lazily: nothing is tried until the first query. */
export function openPostgres(url: string, poolSize = 10): Connection {
  const { db, pool } = connect({
    connectionString: url,
    application_name: 'overtrick',
    max: poolSize,
    keepAlive: true,
    connectionTimeoutMillis: 60_000,
    // As on the embedded database. Compiling a query costs more than any of ours gains from it, and reckoning with a
    // spinning disk, the planner would read all of a small table for each look-up by key.
    options: '-c TimeZone=UTC -c DateStyle=ISO -c jit=off -c random_page_cost=1.1',
  });
  return { db, pool, embedded: false, close: () => pool.end() };
}
