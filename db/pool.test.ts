import { sql } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { testContext } from '@/test/database';
import { preparedRows, queryRows } from './database';

it('gives the same kinds of value on either database', async () => {
  const { db } = await testContext();
  const rows = await queryRows(
    db,
    sql`select count(*) as count, array[5000000000, null]::int8[] as big, '2026-03-02'::date as day,
      '2026-03-02T20:30:00+01:00'::timestamptz as time, ${Uint8Array.of(0, 255)}::bytea as bytes,
      '{"a":[1]}'::jsonb as json, lower('ZOË ØY') as lowered, similarity('susan', 'susan') as alike`,
  );
  expect(rows).toEqual([
    {
      count: 1,
      big: [5_000_000_000, null],
      day: '2026-03-02',
      time: '2026-03-02 19:30:00+00',
      bytes: Buffer.of(0, 255),
      json: { a: [1] },
      lowered: 'zoë øy',
      alike: 1,
    },
  ]);
});

it('answers each of many queries and transactions with its own rows, though some fail', async () => {
  const { db } = await testContext();
  const ask = (n: number) => sql`select ${n}::int as n, 1 / ${n % 7}::int`;
  const answers = await Promise.allSettled(
    Array.from({ length: 300 }, (_, n) =>
      n % 2 ? queryRows(db, ask(n)) : db.transaction((tx) => queryRows(tx, ask(n))),
    ),
  );
  answers.forEach((answer, n) => {
    expect(answer).toMatchObject(n % 7 ? { value: [{ n }] } : { reason: { cause: { code: '22012' } } });
  });
});

it('refuses a query that goes round the transaction it is in', async () => {
  const { db } = await testContext();
  await expect(db.transaction(() => db.execute(sql`select 1`))).rejects.toMatchObject({
    cause: { message: 'A query inside a transaction must use that transaction.' },
  });
  expect(await queryRows(db, sql`select 1 as one`)).toEqual([{ one: 1 }]);
});

it('prepares a statement once, and runs it with new values after a failure and in a transaction', async () => {
  const { db } = await testContext();
  const ask = (n: number) => sql`select 12 / ${n}::int as share, '2026-03-02'::date as day`;
  await expect(preparedRows(db, ask(0))).rejects.toMatchObject({ cause: { code: '22012' } });
  await db.transaction(async (db) => {
    expect(await preparedRows(db, ask(3))).toEqual([{ share: 4, day: '2026-03-02' }]);
    expect(await preparedRows(db, ask(4))).toEqual([{ share: 3, day: '2026-03-02' }]);
    expect(await queryRows(db, sql`select from pg_prepared_statements where statement like '%as share%'`)).toHaveLength(
      1,
    );
  });
});
