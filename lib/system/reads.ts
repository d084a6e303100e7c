import { AsyncLocalStorage } from 'node:async_hooks';

/** What a page depends on. The database and the clock note it as the page is rendered, so no page has to declare it. */
export interface Reads {
  queries: Set<string>;
  began: number;
  /** The time from which the page may be wrong, though nothing was written. */
  until: number;
  answers: Answers;
}

/** What `readOnce` has read. Renders may share these for as long as no table has changed. */
export type Answers = Map<string, { db: object; value: Promise<unknown>; reads: Reads }>;

// Next loads a module once for each of its bundles, so a module's own variable would not be shared.
const key = Symbol.for('overtrick.reads');
const shared = globalThis as { [key]?: AsyncLocalStorage<Reads> };
const current = shared[key] ?? new AsyncLocalStorage<Reads>();
shared[key] = current;

/** Every time zone's day begins on a quarter hour, so a page that ends at the next one never shows the wrong date. */
const QUARTER_HOUR_MS = 900_000;

export function newReads(now: number, answers: Answers = new Map()): Reads {
  const until = (Math.floor(now / QUARTER_HOUR_MS) + 1) * QUARTER_HOUR_MS;
  return { queries: new Set(), began: now, until, answers };
}

export function withReads<Result>(reads: Reads, work: () => Result): Result {
  return current.run(reads, work);
}

/** Whether this request is the host's own, for a page to share among visitors. */
export function isSharedRender(): boolean {
  return current.getStore() !== undefined;
}

/**
 * Shares one reading among visitors' pages and all their parts. Use it only for what no such page writes. A transaction
 * is another `db`, and so reads afresh.
 */
export async function readOnce<Value>(db: object, name: string, read: () => Promise<Value>): Promise<Value> {
  const page = current.getStore();
  if (!page) return read();
  let answer = page.answers.get(name);
  if (answer?.db !== db || answer.reads.until <= page.began) {
    const reads = newReads(page.began);
    answer = { db, value: withReads(reads, read), reads };
    page.answers.set(name, answer);
    answer.value.catch(() => page.answers.delete(name));
  }
  const value = await answer.value;
  noteReads(answer.reads);
  return value as Value;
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
