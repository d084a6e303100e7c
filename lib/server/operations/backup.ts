import { dirname } from 'node:path';
import { saveBackup } from '@/db/backup/write';
import { isEmbedded } from '@/db/is-embedded';
import type { Context } from '@/lib/services/context';
import { isDiskFull, keepRoom } from '@/lib/system/disk';
import type { Progress } from '../control';
import { backUpFromCopy } from '../database-copy';

export async function backup({ db, clock }: Context, { file }: { file: string }, progress: Progress): Promise<void> {
  await saveBackup(db, clock(), file, { onTable: (table) => progress(`Saving ${table}`) })
    .catch((error) => {
      // An error of a system call is about the file. Any other is the database's.
      if (error.syscall || !isEmbedded(db) || !db.folder || keepRoom(dirname(db.folder))) throw error;
      return backUpFromCopy(dirname(db.folder), file, progress, db.atRest);
    })
    .catch((error) => refuseIfNoRoom(error, file));
}

export function refuseIfNoRoom(cause: unknown, file: string): never {
  if (!isDiskFull(cause)) throw cause;
  throw new Error(`There is no room for the backup in ${dirname(file)}. Name a folder on another disk.`, { cause });
}
