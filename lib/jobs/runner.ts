import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import PgBoss from 'pg-boss';
import { inBackground } from '@/db/background';
import { queryValues } from '@/db/database';
import type { Context } from '@/lib/services/context';
import { isMailboxRefusal } from '@/lib/services/mail/failures';
import { describeError } from '@/lib/system/describe-error';
import { MOST_DEATHS, markRestoredAsStopped, recoverJobs, stopJob, takeOverFailed } from './failed-jobs';
import { type Job, runJob } from './job';
import { bossDatabase, jobOptions, leaseSeconds } from './queue';

const pollMs = 1000;
const renewMs = (leaseSeconds * 1000) / 6;

export interface JobRunner {
  /** Takes no more jobs, and waits up to `graceMs` for those running. Any left unfinished will run again. */
  stop(graceMs: number): Promise<void>;
}

/**
 * Runs jobs as they fall due, one of each name at a time. `isOnlyProcess` is true on the embedded database.
 *
 * We do not use `boss.work`. It has no heartbeat in the versions that run on Node 20, so a killed worker's job would
 * wait for as long as the longest month end may take (test/faults/killed.test.ts). This loop renews a short lease in
 * the table `pgboss.job` instead.
 */
export async function startJobRunner(ctx: Context, jobs: Job[], isOnlyProcess: boolean): Promise<JobRunner> {
  const boss = new PgBoss({
    db: bossDatabase(ctx.db),
    migrate: false,
    supervise: false,
    cronMonitorIntervalSeconds: 10,
  });
  const warn = (err: unknown): void => ctx.log.warn({ err }, 'job queue unavailable');
  boss.on('error', warn);
  await boss.start();
  if (isOnlyProcess) await recoverJobs(ctx.db, { all: true });
  await markRestoredAsStopped(ctx.db);
  await schedule(boss, ctx, jobs);

  const stopping = new AbortController();
  const working = new Map<string, Promise<void>>();
  const leased = new Set<string>();

  async function attempt(job: Job, { id, data }: PgBoss.Job<{ atStart?: true }>): Promise<void> {
    const started = Date.now();
    leased.add(id);
    let isLastTry = false;
    try {
      const failures = await takeOverFailed(ctx.db, job.name, id);
      isLastTry = failures.isLastTry || failures.deaths >= MOST_DEATHS;
      if (failures.deaths >= MOST_DEATHS)
        throw new Error(`Overtrick stopped ${MOST_DEATHS} times in the middle of it.`);
      await inBackground(ctx.db, () => runJob(job, ctx, data, stopping.signal));
      await boss.complete(job.name, id);
      // A start should print only its own few lines.
      if (!data.atStart) ctx.log.info({ job: job.name, id, ms: Date.now() - started }, 'job done');
    } catch (err) {
      ctx.log.error({ job: job.name, id, err }, 'job failed');
      const { message } = describeError(err);
      if (isMailboxRefusal(err)) await boss.complete(job.name, id, { message });
      else if (isLastTry) await stopJob(ctx.db, id, message);
      else await boss.fail(job.name, id, { message });
    } finally {
      leased.delete(id);
    }
  }

  async function drain(job: Job): Promise<void> {
    while (!stopping.signal.aborted) {
      const [next] = await boss.fetch<{ atStart?: true }>(job.name);
      if (!next) return;
      await attempt(job, next);
    }
  }

  async function poll(): Promise<void> {
    const due = await queryValues(
      ctx.db,
      sql`select distinct name from pgboss.job where state < 'active' and start_after < now()`,
    );
    for (const job of jobs.filter(({ name }) => !working.has(name) && due.includes(name))) {
      const release = () => working.delete(job.name);
      working.set(job.name, drain(job).catch(warn).finally(release));
    }
  }

  async function renewLeases(): Promise<void> {
    if (leased.size > 0) await ctx.db.execute(sql`update pgboss.job set started_on = now() where id in ${[...leased]}`);
    await recoverJobs(ctx.db, { all: false });
  }

  /** pg-boss's own clearing out also deletes any job that has waited 14 days, as on a laptop that was shut. */
  async function removeOldJobs(): Promise<void> {
    await ctx.db.execute(
      sql`delete from pgboss.job where state > 'active' and completed_on < now() - interval '1 day'`,
    );
  }

  async function every(ms: number, step: () => Promise<void>): Promise<void> {
    while (!stopping.signal.aborted) {
      await step().catch(warn);
      await sleep(ms, undefined, { signal: stopping.signal }).catch(() => {});
    }
  }

  const loops = [
    every(pollMs, poll),
    every(3_600_000, removeOldJobs),
    ...(isOnlyProcess ? [] : [every(renewMs, renewLeases)]),
  ];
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
    if (runAtStart) await ctx.jobs.send(ctx.db, name, { atStart: true }, { singletonKey });
  }
}
