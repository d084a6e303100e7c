import type { SQL } from 'drizzle-orm';
import type { NodePgQueryResultHKT } from 'drizzle-orm/node-postgres';
import type { PgDatabase } from 'drizzle-orm/pg-core';

/** The database, embedded or on a server, or a transaction on it. */
export type Database = PgDatabase<NodePgQueryResultHKT>;

/**
 * Runs raw SQL. Integers and counts come back as numbers, `numeric`, dates and timestamps as strings,
 * `bytea` as bytes and JSON parsed.
 */
export async function queryRows<Row>(db: Database, query: SQL): Promise<Row[]> {
  return (await db.execute(query)).rows as Row[];
}
