import { AsyncLocalStorage } from 'node:async_hooks';

/** What a page depends on. The database and the clock note it as the page is rendered, so no page has to declare it. */
export interface Reads {
  queries: Set<string>;
  began: number;
  /** The time from which the page may be wrong, though nothing was written. */
  until: number;
  /** What `oncePerRender` has read. */
  answers: Map<string, { db: object; value: unknown }>;
}

// Next loads a module once for each of its bundles, so a module's own variable would not be shared.
const key = Symbol.for('overtrick.reads');
const shared = globalThis as { [key]?: AsyncLocalStorage<Reads> };
const current = shared[key] ?? new AsyncLocalStorage<Reads>();
shared[key] = current;

/** Every time zone's day begins on a quarter hour, so a page that ends at the next one never shows the wrong date. */
const QUARTER_HOUR_MS = 900_000;

export function newReads(now: number): Reads {
  const until = (Math.floor(now / QUARTER_HOUR_MS) + 1) * QUARTER_HOUR_MS;
  return { queries: new Set(), began: now, until, answers: new Map() };
}

export function withReads<Result>(reads: Reads, work: () => Result): Result {
  return current.run(reads, work);
}

/** Whether this request is the host's own, for a page to share among visitors. */
export function isSharedRender(): boolean {
  return current.getStore() !== undefined;
}

/**
 * Shares one reading among all the parts of a visitor's page. Use it only for what no such page writes. A transaction
 * is another `db`, and so reads afresh.
 */
export function oncePerRender<Value>(db: object, name: string, read: () => Value): Value {
  const answers = current.getStore()?.answers;
  if (!answers) return read();
  if (answers.get(name)?.db !== db) answers.set(name, { db, value: read() });
  return answers.get(name)?.value as Value;
}

export function noteQuery(text: string): void {
  current.getStore()?.queries.add(text);
}

function noteEnd(time: number): void {
  const reads = current.getStore();
  if (reads) reads.until = Math.min(reads.until, time);
}

/** For what was read on another occasion, and is used again. */
export function noteReads({ queries, until }: Reads): void {
  for (const text of queries) noteQuery(text);
  noteEnd(until);
}

export function doNotKeepPage(): void {
  noteEnd(0);
}

/** The portal's `Context.clock`. */
export function readClock(comparedWith?: readonly (Date | null)[]): Date {
  const began = current.getStore()?.began ?? Infinity;
  if (!comparedWith) doNotKeepPage();
  else for (const time of comparedWith) if (time && +time >= began) noteEnd(+time);
  return new Date();
}
