import { isEmbedded } from '@/db/is-embedded';
import { withLock } from '@/db/with-lock';
import { BACKUP_LOCK, backUp, isBehind, isDue, workStamp } from '@/lib/services/backups/automatic';
import { readStatus } from '@/lib/services/backups/status';
import type { Context } from '@/lib/services/context';
import { repeat } from './maintenance';
import { graceMs } from './shutdown';

export interface BackupSchedule {
  /** Abandons a backup that is under way. */
  stop(): Promise<void>;
  /** Call it once nothing else writes. `onBegun` is told when the database has begun to answer. */
  makeLast(onBegun: () => void): Promise<void>;
}

/** Backs up soon after changes. Of several processes on one server, only one does at a time. */
export function scheduleBackups(ctx: Context, dataDir: string, everyMs = 15_000): BackupSchedule {
  const { db, log } = ctx;
  const alone = (work: () => Promise<unknown>) => withLock(db, BACKUP_LOCK, 'or-skip', work);
  let seen: string | undefined;
  const stop = repeat(everyMs, log, 'backup failed', (signal) =>
    alone(async () => {
      const [last, stamp] = [await readStatus(db), await workStamp(db)];
      const moment = { now: ctx.clock(), behind: await isBehind(last, stamp), settled: stamp === seen };
      seen = stamp;
      if (isDue(last, moment)) await backUp(ctx, dataDir, { signal });
    }),
  );
  const makeLast: BackupSchedule['makeLast'] = (onBegun) =>
    alone(async () => {
      const last = await readStatus(db);
      // A server reports its last changes late, so there it is made regardless, unless that would hold up a restart.
      const wanted = isEmbedded(db) ? await isBehind(last, await workStamp(db)) : (last?.tookMs ?? 0) < graceMs;
      if (!wanted) return;
      console.log('Making a backup before stopping…');
      await backUp(ctx, dataDir, { onTable: onBegun });
    }).catch((err) => log.error({ err }, 'backup failed'));
  return { stop, makeLast };
}
