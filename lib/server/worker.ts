import { readSettings } from '@/lib/env';
import { allJobs } from '@/lib/jobs/all';
import { startJobRunner } from '@/lib/jobs/runner';
import { scheduleBackups } from './backup-schedule';
import { openRuntime } from './open-runtime';
import { systemContext } from './runtime';
import { graceMs, stopOnSignal } from './shutdown';

/** Runs jobs, and no pages, until the process is told to stop. */
export async function startWorker(dataDir?: string): Promise<void> {
  const settings = readSettings(dataDir);
  if (!settings.databaseUrl) {
    throw new Error('A worker needs DATABASE_URL. On the embedded database, "overtrick serve" runs the jobs itself.');
  }
  if (settings.mail && !settings.baseUrl)
    throw new Error('A worker that sends mail needs BASE_URL, for the links in it.');
  const { runtime, close } = await openRuntime(settings);
  const runner = await startJobRunner(systemContext(runtime), allJobs, false).catch(async (error) => {
    await close();
    throw error;
  });
  const backups = scheduleBackups(systemContext(runtime), settings.dataDir);
  stopOnSignal(runtime.log, (takeTime) =>
    Promise.all([runner.stop(graceMs), backups.stop()])
      .then(() => backups.makeLast(takeTime))
      .finally(close),
  );
}
