import { expect, it } from 'vitest';
import { newReads, oncePerRender, withReads } from './reads';

it('reads once for a visitor’s page, and afresh in a transaction, for the next page and for anything else', () => {
  const [db, transaction] = [{}, {}];
  let count = 0;
  const read = (on) => oncePerRender(on, 'count', () => ++count);
  expect(withReads(newReads(0), () => [read(db), read(db), read(transaction)])).toEqual([1, 1, 2]);
  expect([withReads(newReads(0), () => read(db)), read(db), read(db)]).toEqual([3, 4, 5]);
});
