import { setImmediate } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { noop } from 'es-toolkit';
import { EVERY_TABLE } from './change-triggers';
import { type Database, preparedRows, queryRows } from './database';
import { isEmbedded, type Marks } from './is-embedded';

export interface ChangeWatch {
  /** The marks as they stand at some moment after this call. */
  marks(): Promise<Marks>;
  /** The tables that these queries may have read, or null if they read something whose changes can't be seen. */
  tablesIn(queries: Iterable<string>): string[] | null;
}

/** The job queue, the catalogue and the database's own clock. */
const UNWATCHED = /\b(pgboss\b|pg_|now\(|current_(date|time)|localtime|(clock|statement|transaction)_timestamp)/;

/** Pages make the same few hundred queries, whose tables are worked out once. */
const MOST_REMEMBERED = 500;

export async function watchChanges(db: Database): Promise<ChangeWatch> {
  const named = await queryRows<{ name: string; watched: boolean; definition: string | null }>(
    db,
    sql`select relname as name, case relkind when 'v' then pg_get_viewdef(oid) end as definition,
        relkind = 'r' and exists (select from pg_trigger where tgrelid = pg_class.oid and tgname = 'note_change') as watched
      from pg_class where relnamespace = 'public'::regnamespace and relkind in ('r', 'v', 'm', 'p', 'f')
      union all
      select proname, string_agg(pg_get_functiondef(pg_proc.oid), ' '), false
      from pg_proc join pg_language on pg_language.oid = prolang
      where pronamespace = 'public'::regnamespace and lanname in ('sql', 'plpgsql') group by proname`,
  );
  const known = new Map(named.map((each) => [each.name, each]));

  /** Any word that is a table's name counts, though it may be a column's: a table too many costs only a render. */
  function findTables(query: string): string[] | null {
    const [texts, tables] = [new Set([query]), new Set<string>()];
    for (const text of texts) {
      const lower = text.toLowerCase();
      if (UNWATCHED.test(lower)) return null;
      for (const word of lower.match(/\w+/g) ?? []) {
        const found = known.get(word);
        if (found?.watched) tables.add(word);
        else if (found?.definition) texts.add(found.definition);
        else if (found) return null;
      }
    }
    return [...tables];
  }

  const remembered = new Map<string, string[] | null>();
  function tablesIn(queries: Iterable<string>): string[] | null {
    if (remembered.size > MOST_REMEMBERED) remembered.clear();
    const tables = [EVERY_TABLE];
    for (const query of queries) {
      const own = remembered.get(query) ?? findTables(query);
      remembered.set(query, own);
      if (!own) return null;
      tables.push(...own);
    }
    return [...new Set(tables)];
  }
  return { tablesIn, marks: isEmbedded(db) ? async () => db.marks() : sharedReads(marksReader(db)) };
}

/** Whether none of these tables has changed between two readings of the marks. */
export function unchanged(tables: readonly string[], before: Marks, now: Marks): boolean {
  return now === before || tables.every((table) => now.get(table) === before.get(table));
}

function marksReader(db: Database): () => Promise<Marks> {
  const query = sql`select string_agg(name || ' ' || mark, ',') as text from changes.marks`;
  let last = { text: '', marks: new Map<string, string>() };
  return async () => {
    const text = (await preparedRows<{ text: string | null }>(db, query))[0]?.text ?? '';
    if (text === last.text) return last.marks;
    last = { text, marks: new Map() };
    for (const row of text.split(',').sort()) {
      const [name = '', mark] = row.split(' ');
      last.marks.set(name, `${last.marks.get(name) ?? ''}${mark}`);
    }
    return last.marks;
  };
}

/** Callers share the next read, and never one that has begun, which may have missed what they must see. */
function sharedReads<Value>(read: () => Promise<Value>): () => Promise<Value> {
  let running: Promise<unknown> = Promise.resolve();
  let next: Promise<Value> | undefined;
  const readNext = async (): Promise<Value> => {
    await running;
    // Lets the requests that arrived together all join.
    await setImmediate();
    next = undefined;
    const reading = read();
    running = reading.catch(noop);
    return reading;
  };
  return () => {
    next ??= readNext();
    return next;
  };
}
