import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, stat } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { tableStates } from '@/db/backup/changes';
import { backupExtension } from '@/db/backup/format';
import { type BackupOptions, saveBackup, saveWhole } from '@/db/backup/write';
import type { Database } from '@/db/database';
import { appliedMigrations, readMigrations } from '@/db/migrate';
import { withLock } from '@/db/with-lock';
import { dayOf } from '@/lib/core/calendar';
import type { Context } from '../context';
import { secret } from '../settings/store';
import { erasedIds, erasedIn, keyFile, noteErased, noteRecoveryKey } from './folder-notes';
import { backupFolder, removeExpired, savedName } from './saved';
import { type BackupStatus, backupSetting, type Place, readStatus, writeStatus } from './status';
import { describeTrouble, troubleWith } from './trouble';

const MINUTE = 60_000;

/** Visitors cause writes to these just by reading, and solutions can be worked out again. */
const NOT_WORK = /^(secrets|rate_limits|rankings?(_.*)?|solved_deals|deals_to_solve)$/;

const digest = (text: string): string => createHash('sha256').update(text).digest('hex');

/** Differs once anybody's work has changed the database. */
export async function workStamp(db: Database): Promise<string> {
  const states = [...(await tableStates(db))].filter(([name]) => !NOT_WORK.test(name));
  return digest(states.map(([, { stamp }]) => stamp).join());
}

interface Moment {
  now: Date;
  /** There is work that the last backup lacks, or a folder that it did not reach is ready. */
  behind: boolean;
  /** Nothing has changed since the last look. */
  settled: boolean;
}

/** Soon after a change, but never for more than a twentieth of the time. */
export function isDue(last: Pick<BackupStatus, 'triedAt' | 'tookMs'> | undefined, moment: Moment): boolean {
  if (!last) return true;
  const since = Math.abs(moment.now.getTime() - last.triedAt.getTime());
  if (since >= 24 * 60 * MINUTE) return true;
  return moment.behind && since >= Math.max(moment.settled ? MINUTE : 10 * MINUTE, 20 * last.tookMs);
}

export async function isBehind(last: BackupStatus | undefined, stamp: string): Promise<boolean> {
  if (last?.stamp !== stamp) return true;
  for (const { folder, trouble } of last.places) if (trouble && !(await troubleWith(folder, last.bytes))) return true;
  return false;
}

/** Backs up into the data folder and the second folder. Either gets its backup even if the other cannot. */
export async function backUp(
  { db, clock, log }: Pick<Context, 'db' | 'clock' | 'log'>,
  dataDir: string,
  options?: BackupOptions,
): Promise<Place[]> {
  const [triedAt, started] = [clock(), performance.now()];
  const [last, stamp, { secondFolder }] = [await readStatus(db), await workStamp(db), await backupSetting.read(db)];
  const portal = digest(await secret(db, 'backup-mark')).slice(0, 6);
  const own = backupFolder(dataDir);
  // `troubleWith` reports a failure. The second folder is never made, since that would hide a missing memory stick.
  await mkdir(own, { recursive: true }).catch(() => {});
  await noteRecoveryKey(db, keyFile(dataDir)).catch((err) => log.warn({ err }, 'could not save the recovery key'));
  const erased = [...new Set([...(await erasedIds(db)), ...(await erasedIn(own))])];

  let bytes = last?.bytes ?? 0;
  let saved: string | undefined;
  const saveIn = async (folder: string): Promise<undefined> => {
    const [source, file] = [saved, join(folder, savedName(triedAt, portal))];
    await noteErased(folder, erased);
    if (source) await saveWhole(file, (output) => pipeline(createReadStream(source), output));
    else await saveBackup(db, triedAt, file, options);
    [saved, bytes] = [file, (await stat(file)).size];
    await removeExpired(folder, portal, triedAt, folder === own).catch((err) =>
      log.warn({ err }, 'could not delete old backups'),
    );
  };
  const failed = (err: unknown): string => {
    options?.signal?.throwIfAborted();
    log.error({ err }, 'backup failed');
    return describeTrouble(err);
  };

  const places: Place[] = [];
  for (const folder of secondFolder ? [own, secondFolder] : [own]) {
    const before = last?.places.find((place) => place.folder === folder);
    const trouble = (await troubleWith(folder, bytes)) ?? (await saveIn(folder).catch(failed));
    if (trouble && trouble !== before?.trouble) log.warn({}, `No backup was saved in ${folder}. ${trouble}`);
    places.push({ folder, trouble, madeAt: trouble ? before?.madeAt : triedAt });
  }
  await writeStatus(db, { triedAt, tookMs: performance.now() - started, bytes, stamp, host: hostname(), places });
  return places;
}

export const BACKUP_LOCK = 'overtrick.backup';

/** As `backUp`, once any that is under way has ended. */
export async function backUpInTurn(ctx: Parameters<typeof backUp>[0], dataDir: string): Promise<Place[]> {
  let places: Place[] = [];
  await withLock(ctx.db, BACKUP_LOCK, 'or-wait', async () => {
    places = await backUp(ctx, dataDir);
  });
  return places;
}

export async function backUpBeforeMigrating(db: Database, dataDir: string, now: Date): Promise<void> {
  const { length } = await appliedMigrations(db);
  if (length === 0 || length >= readMigrations().length) return;
  const folder = backupFolder(dataDir);
  await mkdir(folder, { recursive: true });
  await noteRecoveryKey(db, keyFile(dataDir));
  await saveBackup(db, now, join(folder, `${dayOf(now)}-before-upgrade-${length}${backupExtension}`));
}
