import { expect, it } from 'vitest';
import { newReads, noteQuery, readOnce, withReads } from './reads';

const [db, transaction] = [{}, {}];

it('reads once for a visitor’s page, and afresh in a transaction, for the next page and for anything else', async () => {
  let count = 0;
  const read = (on) => readOnce(on, 'count', async () => ++count);
  expect(await withReads(newReads(0), () => Promise.all([read(db), read(db), read(transaction)]))).toEqual([1, 1, 2]);
  expect(await Promise.all([withReads(newReads(0), () => read(db)), read(db), read(db)])).toEqual([3, 4, 5]);
});

it('shares an answer and what it depends on among pages, but not a failure, nor past the quarter hour', async () => {
  const answers = new Map();
  let count = 0;
  const read = async () => {
    noteQuery('select from settings');
    if (++count === 1) throw new Error('The database is down.');
    return count;
  };
  const page = async (now) => {
    const reads = newReads(now, answers);
    return [await withReads(reads, () => readOnce(db, 'count', read)), ...reads.queries];
  };
  await expect(page(0)).rejects.toThrow('down');
  expect([await page(1), await page(899_999), await page(900_000)]).toEqual(
    [2, 2, 3].map((n) => [n, 'select from settings']),
  );
});
