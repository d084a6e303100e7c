import { eq, lt, lte } from 'drizzle-orm';
import { z } from 'zod';
import { inBackground } from '@/db/background';
import type { Database } from '@/db/database';
import { lists } from '@/db/schema/lists';
import { addDays, addMonths, lastDayOf, monthOf } from '@/lib/core/calendar';
import { showMonth } from '@/lib/core/display';
import { type Context, inTransaction } from '../context';
import { monthInput } from '../inputs';
import { goLive, isReconstruction, liveDay } from '../ratings/going-live';
import { type List, latestList, monthlyListBefore } from '../ratings/published';
import { Refusal } from '../refusal';
import { service } from '../service';
import { today } from '../settings/federation';
import { listSource, ratingSettings } from '../settings/rating';
import { refuseWhileLoading } from './arrivals';
import { computeList, type OnProgress } from './compute/compute-list';
import { changesSince } from './compute/snapshot';
import { dueMonths, owedMonths } from './owed-months';
import { publishList } from './publish';
import { discardTrials, lastPublishedId, type Period, TrialSuperseded, waitingTrial } from './trial-rows';
import { noteUnratedUpTo } from './unrated-months';

export const monthEndOptions = z.object({
  /** True publishes and false stops at a trial. Left out, the national setting decides. */
  publish: z.boolean().optional(),
  /** Makes a mid-month update, with the results up to today. */
  update: z.boolean().optional(),
  /** The last month to make a list for, such as `2026-03`. */
  through: monthInput.optional(),
  /** For a portal that is moving in: today's list comes before the back months. As a trial, it is the preview. */
  todayFirst: z.boolean().optional(),
});

export type MonthEndOptions = z.output<typeof monthEndOptions>;

export type ListSummary = Pick<List, 'id' | 'asOf' | 'kind' | 'sessions' | 'players' | 'ratedPlayers'>;

export interface MonthEndResult {
  /** By this run, in order. */
  published: ListSummary[];
  /** Waiting for approval. */
  trial: ListSummary | null;
}

/** Makes every list that is due, in order. Repeating it does nothing, and two at once publish each list once. */
export const runMonthEnd = service({
  permission: 'runCentre',
  input: monthEndOptions.extend({
    onProgress: z.custom<OnProgress>((value) => typeof value === 'function').optional(),
  }),
  async run(ctx, { onProgress, ...order }): Promise<MonthEndResult> {
    await checkMonthEndAllowed(ctx, order);
    if (order.publish !== false) await inTransaction(ctx, goLive);
    const mayMake = ({ asOf }: Period): Promise<boolean> => refuseWhileLoading(ctx.db, asOf).then(() => true);
    return inBackground(ctx.db, () => makeLists(ctx, order, mayMake, onProgress));
  },
});

/** `mayMake` is asked before each list, since results can start to arrive in the middle of a long run. */
export async function makeLists(
  ctx: Context,
  order: MonthEndOptions,
  mayMake: (period: Period) => Promise<boolean>,
  onProgress?: OnProgress,
): Promise<MonthEndResult> {
  const publish = order.publish ?? (await ratingSettings.read(ctx.db)).publishing === 'automatic';
  const published: ListSummary[] = [];
  for (;;) {
    const [period, ...later] = await periodsToMake(ctx, order, published);
    if (!period || !(await mayMake(period))) return { published, trial: null };
    try {
      const listId = (await upToDateTrial(ctx.db, period)) ?? (await computeList(ctx, period, onProgress));
      if (await leftOutAsUnrated(ctx.db, listId, later.length)) continue;
      if (publish) published.push(summaryOf(await publishList(ctx, listId, { moreToCome: later.length > 0 })));
      else {
        const trial = await waitingTrial(ctx.db);
        if (trial) return { published, trial: summaryOf(trial) };
      }
    } catch (error) {
      if (!(error instanceof TrialSuperseded)) throw error;
      // A trial that was begun while the other run published is one that the other could not see.
      await discardTrials(ctx.db, lt(lists.begunAfter, await lastPublishedId(ctx.db)));
    }
  }
}

const MONTHS_A_YEAR = 12;

/** Throws away the trial of an early month that rates nobody, where players have a later list or soon will. */
async function leftOutAsUnrated(db: Database, listId: number, monthsToCome: number): Promise<boolean> {
  const trial = await waitingTrial(db);
  if (trial?.id !== listId || trial.ratedPlayers > 0 || !(await isReconstruction(db, trial))) return false;
  if (await latestList(db, lte(lists.asOf, trial.asOf))) return false;
  if (monthsToCome < ((await latestList(db)) ? 1 : MONTHS_A_YEAR)) return false;
  await noteUnratedUpTo(db, trial.asOf);
  await discardTrials(db, eq(lists.id, listId));
  return true;
}

export async function checkMonthEndAllowed(
  ctx: Context,
  { update, through, todayFirst }: MonthEndOptions,
): Promise<void> {
  if ((await listSource.read(ctx.db)).from === 'centre') {
    throw new Refusal('conflict', "This is a club's copy, which gets its rating lists from the national centre.");
  }
  const day = await today(ctx);
  await refuseWhileLoading(ctx.db, update || todayFirst ? day : lastDayOf(through ?? addMonths(monthOf(day), -1)));
  const [owed] = update ? (await owedMonths(ctx.db, day)).months : [];
  if (owed) throw new Refusal('conflict', `Publish the list for ${showMonth(owed)} before making an update.`);
}

/** The lists that a run has still to make, in order, when it has `made` some. */
export async function periodsToMake(
  ctx: Context,
  order: MonthEndOptions,
  made: readonly ListSummary[] = [],
): Promise<Period[]> {
  const day = await today(ctx);
  const latest = await latestList(ctx.db);
  const owed = (await owedMonths(ctx.db, day)).months;
  const months = owed
    .filter((month) => !order.update && month <= (order.through ?? month))
    .map((month): Period => ({ kind: 'monthly', asOf: lastDayOf(month) }));
  const hasFirstList = latest !== null && latest.asOf >= ((await liveDay(ctx.db)) ?? day);
  if (order.todayFirst && !hasFirstList && (await wouldDifferFromLatest(ctx.db, null, day))) {
    return [{ kind: 'update', asOf: day }, ...months];
  }
  if (owed.length > 0) return months;
  if (made.at(-1)?.kind === 'update') return [];
  // If older months were published after the latest list, it may lack their results and need an update.
  const overtaken = latest !== null && latest.id !== (await lastPublishedId(ctx.db));
  if (!order.update && !overtaken) return [];
  const wanted = order.update ? day : addDays(day, -1);
  const asOf = latest && latest.asOf > wanted ? latest.asOf : wanted;
  // A portal's first list had no month to show its movements from.
  const lacksMovements = overtaken && latest.kind === 'update' && !(await monthlyListBefore(ctx.db, latest));
  return lacksMovements || (await wouldDifferFromLatest(ctx.db, latest, asOf)) ? [{ kind: 'update', asOf }] : [];
}

/** Whether the results, players or settings for a list of that date differ from those of the latest list. */
export async function wouldDifferFromLatest(db: Database, latest: List | null, asOf: string): Promise<boolean> {
  if (!latest) return (await dueMonths(db, addDays(lastDayOf(monthOf(asOf)), 1))).length > 0;
  const [row] = await db.select({ fingerprint: lists.fingerprint }).from(lists).where(eq(lists.id, latest.id));
  return (await changesSince(db, { asOf, fingerprint: row?.fingerprint ?? null })).length > 0;
}

/** A trial that would come out the same need not be worked out again. */
async function upToDateTrial(db: Database, { asOf, kind }: Period): Promise<number | null> {
  const trial = await waitingTrial(db);
  if (trial?.asOf !== asOf || trial.kind !== kind) return null;
  return (await changesSince(db, trial)).length === 0 ? trial.id : null;
}

function summaryOf({ id, asOf, kind, sessions, players, ratedPlayers }: List): ListSummary {
  return { id, asOf, kind, sessions, players, ratedPlayers };
}
