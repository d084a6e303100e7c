import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import PgBoss from 'pg-boss';
import { queryRows } from '@/db/database';
import { describeError } from '@/lib/server/log';
import type { Context } from '@/lib/services/context';
import { type Job, runJob } from './job';
import { bossDatabase, jobOptions, leaseSeconds } from './queue';

const pollMs = 1000;
const renewMs = (leaseSeconds * 1000) / 6;

export interface JobRunner {
  /** Takes no more jobs, and waits up to `graceMs` for those running. Any left unfinished will run again. */
  stop(graceMs: number): Promise<void>;
}

/**
 * Runs jobs as they fall due, one of each name at a time. pg-boss's own workers would poll once for every name, and
 * can only tell a dead process from a long job by a fixed time limit; this polls once, and renews a short lease.
 * `alone` says that no other process can be running jobs, as on the embedded database.
 */
export async function startJobRunner(ctx: Context, jobs: Job[], alone: boolean): Promise<JobRunner> {
  const boss = new PgBoss({
    db: bossDatabase(ctx.db),
    migrate: false,
    supervise: false,
    deleteAfterDays: 1,
    cronMonitorIntervalSeconds: 10,
  });
  const trouble = (err: unknown): void => ctx.log.warn({ err }, 'job queue unavailable');
  boss.on('error', trouble);
  await boss.start();
  if (alone) await ctx.db.execute(sql`update pgboss.job set state = 'retry' where state = 'active'`);
  await schedule(boss, ctx, jobs);

  const stopping = new AbortController();
  const working = new Map<string, Promise<void>>();
  const leased = new Set<string>();

  async function attempt(job: Job, { id, data }: PgBoss.Job<unknown>): Promise<void> {
    const started = Date.now();
    leased.add(id);
    try {
      await runJob(job, ctx, data);
      await boss.complete(job.name, id);
      ctx.log.info({ job: job.name, id, ms: Date.now() - started }, 'job done');
    } catch (err) {
      ctx.log.error({ job: job.name, id, err }, 'job failed');
      await boss.fail(job.name, id, { message: describeError(err).message });
    } finally {
      leased.delete(id);
    }
  }

  async function drain(job: Job): Promise<void> {
    while (!stopping.signal.aborted) {
      const [next] = await boss.fetch(job.name);
      if (!next) return;
      await attempt(job, next);
    }
  }

  async function poll(): Promise<void> {
    const due = await queryRows<{ name: string }>(
      ctx.db,
      sql`select distinct name from pgboss.job where state < 'active' and start_after < now()`,
    );
    for (const job of jobs.filter(({ name }) => !working.has(name) && due.some((row) => row.name === name))) {
      const work = drain(job).catch(trouble);
      working.set(
        job.name,
        work.finally(() => working.delete(job.name)),
      );
    }
  }

  async function renewLeases(): Promise<void> {
    if (leased.size > 0) await ctx.db.execute(sql`update pgboss.job set started_on = now() where id in ${[...leased]}`);
    await boss.expire();
  }

  async function tidy(): Promise<void> {
    await boss.archive();
    // Its types call this `purge`, which does not exist.
    await (boss as unknown as { drop(): Promise<void> }).drop();
  }

  async function every(ms: number, step: () => Promise<void>): Promise<void> {
    while (!stopping.signal.aborted) {
      await step().catch(trouble);
      await sleep(ms, undefined, { signal: stopping.signal }).catch(() => {});
    }
  }

  const loops = [every(pollMs, poll), every(3_600_000, tidy), ...(alone ? [] : [every(renewMs, renewLeases)])];
  return {
    async stop(graceMs) {
      stopping.abort();
      const finished = Promise.all(loops).then(() => Promise.all(working.values()));
      await Promise.race([finished, sleep(graceMs, undefined, { ref: false })]);
      await boss.stop({ graceful: false });
    },
  };
}

async function schedule(boss: PgBoss, ctx: Context, jobs: Job[]): Promise<void> {
  // One key for both, so that runs never pile up behind a worker that is down or several that start together.
  const singletonKey = 'routine';
  for (const { name, schedule: cron, runAtStart } of jobs) {
    if (cron) await boss.schedule(name, cron, {}, jobOptions(singletonKey));
    else await boss.unschedule(name);
    if (runAtStart) await ctx.jobs.send(ctx.db, name, {}, { singletonKey });
  }
}
