import { setFlagsFromString } from 'node:v8';
import { migrate, SCHEMA_LOCK } from '@/db/migrate';
import { withLock } from '@/db/with-lock';
import type { Settings } from '@/lib/env';
import { allJobs } from '@/lib/jobs/all';
import { createJobQueue, installQueues } from '@/lib/jobs/queue';
import { createMailer } from '@/lib/mail/mailer';
import { createPrinter } from '@/lib/pdf/printer';
import { backUpBeforeMigrating } from '@/lib/services/backups/automatic';
import { keyFile, noteRecoveryKey } from '@/lib/services/backups/folder-notes';
import { recordingFailures } from '@/lib/services/mail/failures';
import { isDiskFull } from '@/lib/system/disk';
import { createLog } from '@/lib/system/log';
import { readClock } from '@/lib/system/reads';
import type { ControlHandler } from './control';
import { diskFullError, openDatabase } from './open-database';
import { type Operations, operations } from './operations/all';
import { type Runtime, shareRuntime, systemContext } from './runtime';

export interface OpenRuntime {
  runtime: Runtime;
  runCommand: ControlHandler;
  close(): Promise<void>;
}

/**
 * Opens and migrates the database, and makes this process's one runtime. It runs no jobs and serves no pages.
 * Left to itself, V8 lets garbage grow to four times what is in use, and portals run on small machines.
 */
export async function openRuntime(settings: Settings, { garbagePercent = 30 } = {}): Promise<OpenRuntime> {
  setFlagsFromString(`--heap-growing-percent=${garbagePercent}`);
  let runtime: Runtime | undefined;
  const runCommand: ControlHandler = async (command, progress) => {
    if (!runtime) throw new Error('The portal is still starting. Try again in a moment.');
    const { name, input } = command as { name: keyof Operations; input: never };
    if (!Object.hasOwn(operations, name))
      throw new Error('The portal runs another version. Restart it, and try again.');
    return operations[name](systemContext(runtime), input, progress);
  };
  const connection = await openDatabase(settings, runCommand);
  const { db, embedded } = connection;
  const jobNames = allJobs.map(({ name }) => name);
  const log = createLog(settings.logLevel);
  try {
    await withLock(db, SCHEMA_LOCK, 'or-wait', () => backUpBeforeMigrating(db, settings.dataDir, new Date())).catch(
      (err) => {
        // A server's processes need no folder that they can write in.
        if (embedded) throw err;
        log.warn({ err }, 'no backup could be made before the upgrade');
      },
    );
    await migrate(db);
    await installQueues(db, jobNames);
    if (embedded) await noteRecoveryKey(db, keyFile(settings.dataDir));
  } catch (error) {
    await connection.close().catch(() => {});
    throw embedded && isDiskFull(error) ? diskFullError(settings.dataDir, error) : error;
  }

  const pdf = createPrinter({ browserPath: settings.browserPath });
  const clock = readClock;
  runtime = {
    db,
    clock,
    jobs: createJobQueue(jobNames),
    mail: recordingFailures(createMailer(settings.mail), { db, clock, log }),
    baseUrl: settings.baseUrl ?? `http://localhost:${settings.port}`,
    log,
    pdf,
    dataDir: embedded ? settings.dataDir : null,
  };
  shareRuntime(runtime);
  return { runtime, runCommand, close: () => pdf.close().finally(connection.close) };
}
