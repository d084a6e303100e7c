import { sql } from 'drizzle-orm';
import { type Database, queryRows } from '@/db/database';
import { migrate } from '@/db/migrate';
import { openPostgres } from '@/db/postgres';
import { seed } from './seed';

export interface SeededDatabase {
  url: string;
  db: Database;
  close(): Promise<void>;
}

/** Opens the server's database of that size, and seeds it first if there is none. */
export async function openSeeded(serverUrl: string, entries: number): Promise<SeededDatabase> {
  const name = `overtrick_bench_${entries}`;
  const urlOf = (database: string): string => Object.assign(new URL(serverUrl), { pathname: database }).href;
  const server = openPostgres(serverUrl, 1);
  if ((await queryRows(server.db, sql`select from pg_database where datname = ${name}`)).length === 0) {
    // It takes its name only when whole, so that an interrupted run leaves nothing to be mistaken for it.
    const partial = `${name}_partial`;
    await server.db.execute(sql.raw(`drop database if exists ${partial} with (force)`));
    await server.db.execute(sql.raw(`create database ${partial}`));
    const { db, close } = openPostgres(urlOf(partial), 1);
    await migrate(db);
    await seed(db, urlOf(partial), entries);
    await close();
    await server.db.execute(sql.raw(`alter database ${partial} rename to ${name}`));
  }
  await server.close();
  const { db, close } = openPostgres(urlOf(name));
  await migrate(db);
  return { url: urlOf(name), db, close };
}

/** Fills the operating system's cache, as on a server that has been up for a while. Else the disk is what is timed. */
export async function readIntoMemory(db: Database): Promise<void> {
  await db.execute(sql`
    create extension if not exists pg_prewarm;
    select pg_prewarm(oid, 'read') from pg_class where relnamespace = 'public'::regnamespace and relkind in ('r', 'i')`);
}
