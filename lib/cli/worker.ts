import type { Command } from 'commander';
import { dataOption } from './options';

export function addWorkerCommand(program: Command): void {
  program
    .command('worker')
    .description('run jobs, such as month end and mail, for a portal on PostgreSQL')
    .addOption(dataOption())
    .action(async ({ data }: { data?: string }) => {
      const { startWorker } = await import('@/lib/server/worker');
      await startWorker(data);
      console.log('The worker is ready.');
    });
}
