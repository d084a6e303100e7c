import { type SQL, sql } from 'drizzle-orm';
import { type Database, queryRows } from '@/db/database';

const tables = sql`select tablename from pg_tables where schemaname = 'public'`;

/** Has the database run `body`, in PL/pgSQL, after every statement that writes to any of the portal's tables. */
async function afterEveryWrite(db: Database, body: SQL): Promise<void> {
  await db.execute(sql`
    create function after_write() returns trigger language plpgsql as $$ begin ${body} return null; end $$;
    do $$ declare name text; begin
      for name in ${tables} loop
        execute format('create trigger after_write after insert or update or delete on %I execute function after_write()', name);
      end loop;
    end $$`);
}

/** Makes each write send its client a notice, such as `INSERT entries`. */
export function announceWrites(db: Database): Promise<void> {
  return afterEveryWrite(db, sql`raise notice '% %', tg_op, tg_table_name;`);
}

/**
 * Tries `work` again and again. Each try fails at the first writing statement that has not failed yet, and is followed
 * by `check`, until one runs clean. Gives the number of tries that failed.
 */
export async function failEachWrite(
  db: Database,
  work: () => Promise<unknown>,
  check: (threw: boolean) => Promise<void>,
): Promise<number> {
  // A sequence is the one thing that remembers across a rollback.
  await db.execute(sql`
    create table harness.spared (statement bigint);
    create sequence harness.tripped minvalue 0 start 0`);
  const statement = sql`hashtext(current_query())::bigint + 4294967296`;
  await afterEveryWrite(
    db,
    sql`if not exists (select from harness.spared where statement = ${statement}) then
        if (select last_value from harness.tripped) = 0 then perform setval('harness.tripped', ${statement}); end if;
        raise exception 'could not extend file: No space left on device' using errcode = 'disk_full';
      end if;`,
  );
  for (let failures = 0; ; failures++) {
    const [outcome] = await Promise.allSettled([work()]);
    const tripped = await queryRows(
      db,
      sql`insert into harness.spared select last_value from harness.tripped where last_value > 0
        returning setval('harness.tripped', 0)`,
    );
    if (tripped.length === 0) {
      if (outcome.status === 'rejected') throw outcome.reason;
      await db.execute(
        sql`drop function after_write cascade; drop table harness.spared; drop sequence harness.tripped`,
      );
      return failures;
    }
    await check(outcome.status === 'rejected');
  }
}

/** A checksum of each table's rows. */
export async function everyTable(db: Database): Promise<Record<string, string>> {
  const rows = await queryRows<{ name: string; sum: string }>(
    db,
    sql`select tablename as name, md5(query_to_xml(
        format('select t::text from %I t order by 1', tablename), false, true, '')::text) as sum
      from (${tables}) t`,
  );
  return Object.fromEntries(rows.map(({ name, sum }) => [name, sum]));
}
