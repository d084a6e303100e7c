import type { listRatings } from '@/db/schema/lists';

/** One player's line on a list. */
export type ListLine = Omit<typeof listRatings.$inferSelect, 'listId'>;

/** Some lines as JSON, ready for the database. */
export type LineBatch = string;

/** Few enough that the embedded database, which does one thing at a time, soon gets back to the pages. */
const LINES_PER_BATCH = 2000;

/** In the order of the table's key, which makes them quicker to insert. */
export function lineBatches(lines: readonly ListLine[]): LineBatch[] {
  const sorted = lines.toSorted((a, b) => (a.personId < b.personId ? -1 : 1));
  const batches: LineBatch[] = [];
  for (let from = 0; from < sorted.length; from += LINES_PER_BATCH) {
    batches.push(JSON.stringify(sorted.slice(from, from + LINES_PER_BATCH)));
  }
  return batches;
}
