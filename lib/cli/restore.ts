import type { Command } from 'commander';
import { dataOption } from './options';

export function addRestoreCommand(program: Command): void {
  program
    .command('restore')
    .description('put back a backup, from either kind of database into either; stop the portal first')
    .argument('<file>', 'the backup')
    .addOption(dataOption())
    .option('--replace', 'replace the portal that is already there')
    .action(async (file: string, { data, replace = false }: { data?: string; replace?: boolean }) => {
      const { readSettings } = await import('@/lib/env');
      const { restorePortal } = await import('@/lib/server/restore');
      const made = await restorePortal(readSettings(data), file, { replace, progress: console.error });
      console.log(`Restored the portal as it was on ${made.slice(0, 10)} at ${made.slice(11, 16)} UTC.`);
    });
}
