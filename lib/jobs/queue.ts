import { randomUUID } from 'node:crypto';
import { type SQL, sql } from 'drizzle-orm';
import PgBoss from 'pg-boss';
import type { Database } from '@/db/database';
import { lockSchema } from '@/db/migrate';
import { withLock } from '@/db/with-lock';
import type { JobQueue } from '@/lib/services/context';
import { stoppedJobs } from './failed-jobs';

/** With pg-boss's doubling from five seconds, the last try comes about three days after the first. */
const retries = { retryLimit: 15, retryDelay: 5, retryBackoff: true };

/** A job whose process has not renewed it for this long is given to another. */
export const leaseSeconds = 30;

/** Lets pg-boss run its SQL on our database, or inside one of our transactions. */
export function bossDatabase(db: Database): PgBoss.Db {
  // pg-boss recognises a lost race by pg's own error, which Drizzle wraps.
  return {
    executeSql: (text, values = []) =>
      db.execute(withParameters(text, values)).catch((error) => Promise.reject(error.cause ?? error)),
  };
}

function withParameters(text: string, values: unknown[]): SQL {
  if (values.length === 0) return sql.raw(text);
  const parts = text.split(/\$(\d+)/);
  return sql.join(parts.map((part, index) => (index % 2 ? sql.param(values[Number(part) - 1]) : sql.raw(part))));
}

function bossOn(db: Database): PgBoss {
  return new PgBoss({ db: bossDatabase(db), schedule: false, supervise: false });
}

export async function createQueues(db: Database, names: string[]): Promise<void> {
  await db.transaction(async (tx) => {
    await lockSchema(tx);
    // The 'short' policy allows one waiting job for each key.
    for (const name of names) await bossOn(tx).createQueue(name, { name, policy: 'short' });
  });
}

/** Makes what is missing, and any number of processes may at once. pg-boss commits, so call it outside a transaction. */
export async function installQueues(db: Database, names: string[]): Promise<void> {
  // Under pg-boss's own lock, the loser of a race can miss the winner's schema.
  await withLock(db, 'install-queues', 'or-wait', () => bossOn(db).start());
  await createQueues(db, names);
}

export function clearQueues(db: Database): Promise<void> {
  return bossOn(db).clearStorage();
}

export function createJobQueue(names: string[]): JobQueue {
  return {
    ...stoppedJobs,
    async send(db, name, payload, { singletonKey = randomUUID(), startAfter } = {}) {
      // pg-boss would drop it in silence.
      if (!names.includes(name)) throw new Error(`There is no job named ${name}.`);
      await bossOn(db).send(name, payload, { ...jobOptions(singletonKey), startAfter });
    },
  };
}

export function jobOptions(singletonKey: string): PgBoss.SendOptions {
  return { ...retries, expireInSeconds: leaseSeconds, singletonKey };
}
