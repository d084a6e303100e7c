import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { overtrick, temporaryFolder } from '@/test/processes';
import { printTable, showMs, showSize } from './figures';
import type { Site } from './site';

export async function timeBackup(sites: readonly Site[]): Promise<void> {
  const rows = [['Size', 'Time', 'File']];
  for (const { entries, url } of sites) {
    const file = join(temporaryFolder(), 'bench.otbackup');
    const started = performance.now();
    const { code, stderr } = await overtrick(['backup', file], { DATABASE_URL: url });
    if (code !== 0) throw new Error(stderr);
    rows.push([
      showSize(entries),
      showMs(performance.now() - started),
      `${(statSync(file).size / 2 ** 20).toFixed(0)} MB`,
    ]);
    rmSync(file);
  }
  printTable('Backup', rows);
}
