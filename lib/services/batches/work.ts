import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { users } from '@/db/schema/accounts';
import { batches, batchFiles, taskOrder } from '@/db/schema/intake';
import { analyseGrownTables } from '@/db/sets';
import type { FileTask } from '@/lib/core/batch/batch';
import { errorFinding } from '@/lib/core/finding';
import { SYSTEM } from '@/lib/core/policy';
import { type Context, inTransaction } from '../context';
import { isRefusal } from '../refusal';
import { queueBatch } from '../uploads/start-batch';
import { isFileQuestion } from '../uploads/store';
import { finalizeBatch } from './orders';
import { type BatchFile, type FileChange, STEPS } from './steps';

/** After this many, a file that keeps failing or bringing the process down stops holding up the rest. */
const MOST_ATTEMPTS = 4;
const TURN_MS = 15_000;
const TASKS_BETWEEN_ANALYSES = 25;

function failure({ outcome, draft }: BatchFile, messages: readonly string[]): FileChange {
  const findings = messages.slice(0, 20).map((message) => errorFinding('not-done', null, message));
  if (outcome !== 'results') return { outcome: 'refused', findings };
  return { findings, draft: draft && { ...draft, verdict: 'blocked' } };
}

/** Writes a step's work and its outcome together, unless another process has done so first. */
function commit(ctx: Context, id: string, task: FileTask, write: (ctx: Context) => Promise<FileChange>): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const mine = and(eq(batchFiles.id, id), eq(batchFiles.task, task));
    const [waiting] = await ctx.db.select({ id: batchFiles.id }).from(batchFiles).where(mine).for('update');
    if (!waiting) return;
    const change = await write(ctx);
    await ctx.db
      .update(batchFiles)
      .set({ task: null, attempts: 0, ...change })
      .where(mine);
  });
}

/** Once every file has been read, starts finalizing if that was asked for. True if there may be more to do. */
async function finalizeIfAsked(ctx: Context, batchId: string): Promise<boolean> {
  const busy = sql<boolean>`exists (select from batch_files where batch_id = ${batchId} and task is not null)`;
  const [batch] = await ctx.db
    .select({ clubId: batches.clubId, orders: batches.orders, busy })
    .from(batches)
    .where(eq(batches.id, batchId));
  if (!batch?.orders.thenFinalize || batch.busy) return batch?.busy ?? false;
  await inTransaction(ctx, async (ctx) => {
    const [taken] = await ctx.db
      .update(batches)
      .set({ orders: sql`${batches.orders} - 'thenFinalize'` })
      .where(and(eq(batches.id, batchId), sql`${batches.orders}->>'thenFinalize' = 'true'`))
      .returning({ id: batches.id });
    if (taken) await finalizeBatch(ctx, { clubId: batch.clubId, batchId, despiteWarnings: true, addNewcomers: true });
  });
  return true;
}

/** Does the next task of a batch. False once there is none. */
export async function runNextTask(system: Context, batchId: string): Promise<boolean> {
  const [next] = await system.db
    .select({ file: batchFiles, orders: batches.orders, userId: users.id, userName: users.name })
    .from(batchFiles)
    .innerJoin(batches, eq(batches.id, batchFiles.batchId))
    .leftJoin(users, eq(users.id, batches.orderedBy))
    .where(and(eq(batchFiles.batchId, batchId), isNotNull(batchFiles.task)))
    .orderBy(...taskOrder(batchFiles))
    .limit(1);
  const task = next?.file.task;
  if (!next || !task) return finalizeIfAsked(system, batchId);
  const { file, orders, userId, userName } = next;
  const ctx = { ...system, actor: { ...SYSTEM, userId, name: userName ?? SYSTEM.name } };
  if (file.attempts >= MOST_ATTEMPTS) {
    const message = 'The portal failed on this file several times. Tell whoever runs it, and try the file by itself.';
    await commit(ctx, file.id, task, async () => failure(file, [message]));
    return true;
  }
  await ctx.db
    .update(batchFiles)
    .set({ attempts: file.attempts + 1 })
    .where(and(eq(batchFiles.id, file.id), eq(batchFiles.task, task)));
  try {
    await commit(ctx, file.id, task, await STEPS[task](ctx, file, orders));
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const messages = error.problems.map(({ message }) => message);
    await commit(ctx, file.id, task, async () =>
      isFileQuestion(error) ? { outcome: 'question', findings: [] } : failure(file, messages),
    );
  }
  return true;
}

/** Works until `until`, as `performance.now` counts. True if there is more to do. */
export async function workUntil(ctx: Context, batchId: string, until: number): Promise<boolean> {
  for (let done = 1; await runNextTask(ctx, batchId); done++) {
    // A plan that was made while the tables were empty reads all of them for every file.
    const late = performance.now() > until;
    if (late || done % TASKS_BETWEEN_ANALYSES === 0) await analyseGrownTables(ctx.db);
    if (late) return true;
  }
  return false;
}

/** Works for a while and then rejoins the queue, so that one club's years of files don't keep another's waiting. */
export async function workOnBatch(ctx: Context, { batchId }: { batchId: string }): Promise<void> {
  if (await workUntil(ctx, batchId, performance.now() + TURN_MS)) await queueBatch(ctx, batchId);
}
