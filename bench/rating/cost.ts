import { sum } from '@/lib/core/numbers';

export interface Cost {
  seconds: number;
  /** Processor time, which holds up better than the clock on a busy machine. */
  cpu: number;
}

export function timed(work: () => void): Cost {
  const [started, used] = [performance.now(), process.cpuUsage()];
  work();
  const { user, system } = process.cpuUsage(used);
  return { seconds: (performance.now() - started) / 1000, cpu: (user + system) / 1e6 };
}

export function totalCost(costs: readonly Cost[]): Cost {
  return { seconds: sum(costs.map(({ seconds }) => seconds)), cpu: sum(costs.map(({ cpu }) => cpu)) };
}

export function meanCost(costs: readonly Cost[]): Cost {
  const { seconds, cpu } = totalCost(costs);
  return { seconds: seconds / costs.length, cpu: cpu / costs.length };
}
