import { subHours } from 'date-fns/subHours';
import { and, eq, inArray, lt } from 'drizzle-orm';
import type { Database } from '@/db/database';
import { membersLoads as loads } from '@/db/schema/members-loads';
import { uploads } from '@/db/schema/uploads';
import type { DateOrder } from '@/lib/core/files/read-date';
import type { LoadAnswers, LoadOutcome, LoadPreview, LoadStage, NotReady } from '@/lib/core/people/preview';
import { type Context, inTransaction } from '../context';
import { loadsOf } from '../people/being-saved';

// The queue of large members files, as pages see it. lib/services/master-database/load-job.ts does the work.

export const MEMBERS_JOB = 'load-members';

export interface Working {
  state: Exclude<LoadStage, 'checked' | 'saved'>;
  fileName: string;
  progress: number;
}

export type LoadState = LoadPreview | NotReady | Working | { state: 'saved'; outcome: LoadOutcome };

type Upload = { uploadId: string; dateOrder?: DateOrder };

const HOURS_KEPT = 1;
const AT_REST = inArray(loads.stage, ['checked', 'saved']);

export function queueLoad({ db, jobs }: Context, loadId: string): Promise<void> {
  return jobs.send(db, MEMBERS_JOB, { loadId }, { singletonKey: loadId });
}

/** Has a job check the file or, with answers, save it. It does nothing to a file that is being saved already. */
export function orderLoad(ctx: Context, clubId: string | null, upload: Upload, answers?: LoadAnswers): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { uploadId, dateOrder } = upload;
    await ctx.db
      .delete(loads)
      .where(and(eq(loads.uploadId, uploadId), inArray(loads.stage, ['checking', 'checked', 'saved'])));
    const stage = answers ? 'rechecking' : 'checking';
    const [load] = await ctx.db
      .insert(loads)
      .values({ uploadId, clubId, dateOrder, stage, answers, orderedBy: ctx.actor.userId, changedAt: ctx.clock() })
      .onConflictDoNothing()
      .returning({ id: loads.id });
    if (load) await queueLoad(ctx, load.id);
  });
}

/** A file that is dropped again is checked again. */
export async function forgetLoad(db: Database, uploadId: string): Promise<void> {
  await db.delete(loads).where(and(eq(loads.uploadId, uploadId), AT_REST));
}

/** Null unless a job has this file in hand, or has lately been through it. */
export async function stateOfLoad(ctx: Context, clubId: string | null, asked: Upload): Promise<LoadState | null> {
  const { stage, progress, preview, outcome, answers, dateOrder, changedAt } = loads;
  const [load] = await ctx.db
    .select({ stage, progress, preview, outcome, answers, dateOrder, changedAt, fileName: uploads.fileName })
    .from(loads)
    .innerJoin(uploads, eq(uploads.id, loads.uploadId))
    .where(and(eq(loads.uploadId, asked.uploadId), loadsOf(clubId)));
  if (!load) return null;
  const ordered = load.stage === 'rechecking' || load.stage === 'saving';
  if (!ordered && (load.dateOrder ?? undefined) !== asked.dateOrder) return null;
  if (load.stage !== 'checked' && load.stage !== 'saved')
    return { state: load.stage, fileName: load.fileName, progress: load.progress };
  if (load.changedAt < subHours(ctx.clock(), HOURS_KEPT)) return null;
  if (load.stage === 'saved') return load.outcome && { state: 'saved', outcome: load.outcome };
  if (load.preview?.state === 'ready') return { ...load.preview, stale: load.answers !== null };
  // The reader goes on to name the columns, and comes back to this address.
  if (load.preview?.state === 'unmapped') await forgetLoad(ctx.db, asked.uploadId);
  return load.preview;
}

/** Drops old previews, and gives a job to each load that is under way, in case the centre has discarded its own. */
export async function tendLoads(ctx: Context): Promise<void> {
  await ctx.db.delete(loads).where(and(AT_REST, lt(loads.changedAt, subHours(ctx.clock(), HOURS_KEPT))));
  const working = inArray(loads.stage, ['checking', 'rechecking', 'saving']);
  for (const { id } of await ctx.db.select({ id: loads.id }).from(loads).where(working)) await queueLoad(ctx, id);
}
