import { sql } from 'drizzle-orm';
import { type Database, queryRows } from '../database';

export interface Column {
  name: string;
  type: string;
}

export interface Table {
  name: string;
  /** Without those that the database computes. */
  columns: Column[];
}

/** Asks the database, not db/schema, so that it is right for any version's tables. */
export function listTables(db: Database): Promise<Table[]> {
  return queryRows<Table>(
    db,
    sql`select relname as name,
        json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum) as columns
      from pg_class join pg_attribute on attrelid = pg_class.oid
      where relnamespace = 'public'::regnamespace and relkind in ('r', 'p') and not relispartition
        and attnum > 0 and not attisdropped and attgenerated = ''
      group by relname order by relname`,
  );
}
