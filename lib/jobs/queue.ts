import { randomUUID } from 'node:crypto';
import { type SQL, sql } from 'drizzle-orm';
import PgBoss from 'pg-boss';
import type { Database } from '@/db/database';
import { lockSchema } from '@/db/migrate';
import type { JobQueue } from '@/lib/services/context';

/** With pg-boss's doubling from five seconds, the last try comes about three days after the first. */
const retries = { retryLimit: 15, retryDelay: 5, retryBackoff: true };

/** A job whose process has not renewed it for this long is given to another. */
export const leaseSeconds = 30;

/** Lets pg-boss run its SQL on our database, or inside one of our transactions. */
export function bossDatabase(db: Database): PgBoss.Db {
  return {
    async executeSql(text, values = []) {
      // With several statements, pg gives an array of results, which pg-boss never reads.
      return (await db.execute(withParameters(text, values))) as { rows: unknown[] };
    },
  };
}

function withParameters(text: string, values: unknown[]): SQL {
  if (values.length === 0) return sql.raw(text);
  const parts = text.split(/\$(\d+)/);
  return sql.join(parts.map((part, index) => (index % 2 ? sql.param(values[Number(part) - 1]) : sql.raw(part))));
}

/** Makes pg-boss's tables and a queue for each name, where they are missing. Any number of processes may at once. */
export async function installQueues(db: Database, names: string[]): Promise<void> {
  await db.transaction(async (tx) => {
    await lockSchema(tx);
    const inside = bossDatabase(tx);
    // pg-boss wraps its scripts in a transaction of its own, whose COMMIT would end ours and give up the lock.
    const executeSql: PgBoss.Db['executeSql'] = (text, values) =>
      inside.executeSql(text.replace(/^\s*BEGIN;.*?pg_advisory_xact_lock.*?;(.*)COMMIT;\s*$/s, '$1'), values);
    const boss = new PgBoss({ db: { executeSql }, schedule: false, supervise: false });
    await boss.start();
    // A short queue holds one waiting job for each key.
    for (const name of names) await boss.createQueue(name, { name, policy: 'short' });
  });
}

export function createJobQueue(names: string[]): JobQueue {
  return {
    async send(db, name, payload, { singletonKey = randomUUID(), startAfter } = {}) {
      // pg-boss would drop it in silence.
      if (!names.includes(name)) throw new Error(`There is no job named ${name}.`);
      await new PgBoss({ db: bossDatabase(db) }).send(name, payload, { ...jobOptions(singletonKey), startAfter });
    },
  };
}

export function jobOptions(singletonKey: string): PgBoss.SendOptions {
  return { ...retries, expireInSeconds: leaseSeconds, singletonKey };
}
