import { noop } from 'es-toolkit';
import { newReads, noteReads, type Reads, withReads } from '@/lib/system/reads';
import { type ChangeWatch, unchanged, watchChanges } from './changed-tables';
import type { Database } from './database';
import type { Marks } from './is-embedded';

const MOST_KEPT = 6;

interface Kept {
  value: unknown;
  /** Read before the work, so that a write during it counts as a change. */
  marks: Marks;
  tables: readonly string[];
  reads: Reads;
  expiry: NodeJS.Timeout;
  /** It is being worked out again, and others who want it wait for that. */
  renewal?: Promise<unknown>;
}

// Kept on the pool, since the pages and the host each load their own copy of this module.
type Shelved = { $client?: { totalCount?: number; watch?: ChangeWatch; kept?: Map<string, Kept> } };

/**
 * The result of `work`, which only reads. One that is `worthKeeping` is given again for the same key, until any table
 * that it read changes, by the same marks as a visitor's kept page. A transaction gets nothing kept.
 */
export async function keptWhileCurrent<Value>(
  db: Database,
  key: string,
  work: () => Promise<Value>,
  worthKeeping: (value: Value) => boolean,
): Promise<Value> {
  const pool = (db as Shelved).$client;
  if (pool?.totalCount === undefined) return work();
  // The catalogue is no part of what the caller's page depends on.
  pool.watch ??= await withReads(newReads(Date.now()), () => watchChanges(db));
  pool.kept ??= new Map();
  const { watch, kept } = pool;
  await kept.get(key)?.renewal;
  const marks = await watch.marks();
  const old = kept.get(key);
  if (old && Date.now() < old.reads.until && unchanged(old.tables, old.marks, marks)) {
    noteReads(old.reads);
    kept.delete(key);
    kept.set(key, old);
    return old.value as Value;
  }
  const drop = (key: string): void => {
    clearTimeout(kept.get(key)?.expiry);
    kept.delete(key);
  };
  const renew = async (): Promise<Value> => {
    const reads = newReads(Date.now());
    const value = await withReads(reads, work).finally(() => noteReads(reads));
    drop(key);
    const lastsMs = reads.until - Date.now();
    const tables = lastsMs > 0 && worthKeeping(value) && watch.tablesIn(reads.queries);
    if (!tables) return value;
    const expiry = setTimeout(() => drop(key), lastsMs).unref();
    kept.set(key, { value, marks, tables, reads, expiry });
    for (const oldest of [...kept.keys()].slice(0, -MOST_KEPT)) drop(oldest);
    return value;
  };
  const renewal = renew();
  if (old) old.renewal = renewal.catch(noop);
  return renewal;
}
