import { desc, isNull } from 'drizzle-orm';
import { z } from 'zod';
import { lists } from '@/db/schema/lists';
import { audit } from '../audit/record';
import { type Context, inTransaction } from '../context';
import { tick } from '../inputs';
import { isRefusal, Refusal } from '../refusal';
import { service } from '../service';
import { today } from '../settings/federation';
import { nationalSetting } from '../settings/store';
import { dueMonths } from './due-months';
import { hasNews, type MonthEndOrder, refuseUnlessPossible, runMonthEnd } from './month-end';
import { latestList } from './published';
import type { Period } from './trial-rows';

/** What became of the last press of a button, for the page to show. */
const request = nationalSetting(
  'month-end-request',
  z.object({ state: z.enum(['done', 'waiting', 'failed']).default('done') }),
);

/** A run that has said nothing for this long was interrupted. */
const SILENT_MS = 120_000;

export async function queueMonthEnd(ctx: Context, order: MonthEndOrder): Promise<void> {
  await request.write(ctx.db, { state: 'waiting' });
  await ctx.jobs.send(ctx.db, 'month-end-requested', order, { singletonKey: JSON.stringify(order) });
}

/** The buttons. The work is a job, so it outlives the page and a restart. */
export const requestMonthEnd = service({
  permission: 'runCentre',
  input: z.object({ publish: tick, update: tick }),
  async run(ctx, order) {
    await refuseUnlessPossible(ctx, order);
    const day = await today(ctx);
    if (order.update && !(await hasNews(ctx.db, await latestList(ctx.db), day))) {
      throw new Refusal('conflict', 'Nothing has changed since the latest list, so there is no update to make.');
    }
    if (!order.update && (await dueMonths(ctx.db, day)).length === 0) {
      throw new Refusal('conflict', 'Every month that has ended has its list already.');
    }
    await inTransaction(ctx, async (ctx) => {
      await queueMonthEnd(ctx, order);
      const summary = order.publish ? 'Asked for the lists that are due to be published' : 'Asked for a trial list';
      await audit(ctx, { action: 'list.request', summary, after: order });
    });
  },
});

export async function runRequestedMonthEnd(ctx: Context, order: MonthEndOrder): Promise<void> {
  try {
    await runMonthEnd(ctx, order);
  } catch (error) {
    // A refusal means that the request has been overtaken by events, and trying again would not help.
    if (!isRefusal(error)) {
      await request.write(ctx.db, { state: 'failed' });
      throw error;
    }
  }
  await request.write(ctx.db, { state: 'done' });
}

export interface MonthEndProgress {
  state: 'done' | 'waiting' | 'failed' | 'running';
  list: (Period & { progress: number }) | null;
}

export const viewMonthEndProgress = service({
  permission: 'runCentre',
  input: z.object({}),
  async run({ db, clock }): Promise<MonthEndProgress> {
    const [list] = await db
      .select({ asOf: lists.asOf, kind: lists.kind, progress: lists.progress, at: lists.progressAt })
      .from(lists)
      .where(isNull(lists.computedAt))
      .orderBy(desc(lists.id))
      .limit(1);
    if (list?.at && clock().getTime() - list.at.getTime() < SILENT_MS) return { state: 'running', list };
    return { ...(await request.read(db)), list: null };
  },
});
