import { expect, it } from 'vitest';
import { settings } from '@/db/schema/settings';
import { testContext } from '@/test/database';
import { inTransaction, joinTransaction } from './context';

const write = (ctx, key) => ctx.db.insert(settings).values({ key, value: {} });
const keys = async (ctx) => (await ctx.db.select().from(settings)).map(({ key }) => key);
const failAfterWriting = (ctx) =>
  joinTransaction(ctx, async (ctx) => {
    await write(ctx, 'undone');
    throw new Error('Stopped');
  });

it('opens a transaction when there is none to join', async () => {
  const ctx = await testContext();
  await expect(failAfterWriting(ctx)).rejects.toThrow('Stopped');
  expect(await keys(ctx)).not.toContain('undone');
});

it('shares an open transaction, and is undone with the nearest one', async () => {
  const outer = await testContext();
  await inTransaction(outer, async (ctx) => {
    await joinTransaction(ctx, async ({ db }) => expect(db).toBe(ctx.db));
    await write(ctx, 'kept');
    await expect(inTransaction(ctx, failAfterWriting)).rejects.toThrow('Stopped');
  });
  expect(await keys(outer)).toContain('kept');
  expect(await keys(outer)).not.toContain('undone');
});
