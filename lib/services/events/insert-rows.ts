import { getTableColumns, sql } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Database } from '@/db/database';

const ROWS_PER_STATEMENT = 5000;

/**
 * Inserts any number of rows as one JSON parameter a statement, which is far quicker to build than a parameter for
 * each value. Every column must be given, since defaults don't apply; keys that are not columns are left out.
 */
export async function insertRows<Table extends PgTable>(
  db: Database,
  table: Table,
  rows: readonly Table['$inferSelect'][],
): Promise<void> {
  const columns = Object.entries(getTableColumns(table));
  for (let from = 0; from < rows.length; from += ROWS_PER_STATEMENT) {
    const records = rows.slice(from, from + ROWS_PER_STATEMENT).map((row: Record<string, unknown>) => {
      const record: Record<string, unknown> = {};
      for (const [key, { name }] of columns) if (row[key] !== null) record[name] = row[key];
      return record;
    });
    await db.execute(
      sql`insert into ${table} select * from json_populate_recordset(null::${table}, ${JSON.stringify(records)}::text::json)`,
    );
  }
}
