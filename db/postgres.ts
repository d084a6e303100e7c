import { type Connection, connect } from './pool';

/** Connects to a PostgreSQL server, lazily: nothing is tried until the first query. */
export function openPostgres(url: string, poolSize = 10): Connection {
  const { db, pool } = connect({
    connectionString: url,
    application_name: 'overtrick',
    max: poolSize,
    keepAlive: true,
    connectionTimeoutMillis: 60_000,
    // As on the embedded database. Compiling a query costs more than any of ours gains from it.
    options: '-c TimeZone=UTC -c DateStyle=ISO -c jit=off',
  });
  return { db, pool, embedded: false, close: () => pool.end() };
}
