import type { RunningPortal } from '@/test/processes';
import { median, printTable, showMs } from '../portal/figures';
import { Visitor } from '../portal/visitor';
import { processorMs } from './crowd';

const [WARM_UP_ROUNDS, ROUNDS] = [6, 5];

/** Each request has an address that is new, so no page is a kept one. The portals take turns. */
export async function timePlayers(portals: readonly { name: string; server: RunningPortal }[]): Promise<void> {
  const runs = await Promise.all(
    portals.map(async ({ name, server }) => {
      const visitor = new Visitor(server.url);
      const paths = new Set((await visitor.open('/ratings', '/players/')).html().match(/\/players\/[\da-f-]{36}/g));
      return { name, pid: server.child.pid!, visitor, paths, times: [] as number[], costs: [] as number[] };
    }),
  );
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const { pid, visitor, paths, times, costs } of runs) {
      const before = processorMs(pid);
      for (const path of paths) {
        const { ms } = await visitor.open(`${path}?round=${round}`, 'href="/events/');
        if (round >= 0) times.push(ms);
      }
      if (round >= 0) costs.push((processorMs(pid) - before) / paths.size);
    }
  }
  printTable('A player’s page, not seen before: medians', [
    ['Server', 'Processor time', 'By the clock'],
    ...runs.map(({ name, costs, times }) => [name, showMs(median(costs)), showMs(median(times))]),
  ]);
}
