import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import type { TransferListItem } from 'node:worker_threads';
import { packagePath } from './package-path';

// It starts threads from its own files, so it can't be bundled. Next would reach it by a link, which packing breaks.
const { Piscina }: typeof import('piscina') = createRequire(packagePath('package.json'))('piscina');

/** A long computation that can run on another thread. List each one in lib/server/thread.ts. */
export interface ThreadTask<Input, Output> {
  name: string;
  run(input: Input): Output;
  lean?: boolean;
}

/** A `lean` task runs on a thread with a bounded heap, so too large a file fails by itself and not with the portal. */
export function defineTask<Input, Output>(
  name: string,
  run: (input: Input) => Output,
  { lean = false } = {},
): ThreadTask<Input, Output> {
  return { name, run, lean };
}

const settings = {
  filename: packagePath('dist', 'thread.js'),
  // Idle threads end, which gives back the memory of a large fit.
  minThreads: 0,
  idleTimeout: 5000,
  // Even on one core, an upload must not wait for month end to finish.
  maxThreads: Math.max(4, availableParallelism()),
  execArgv: [],
};
const pool = new Piscina(settings);
const leanPool = new Piscina({
  ...settings,
  idleTimeout: 100,
  resourceLimits: { maxOldGenerationSizeMb: 700, maxYoungGenerationSizeMb: 12 },
});

export function isOutOfMemory(error: unknown): boolean {
  return Object(error).code === 'ERR_WORKER_OUT_OF_MEMORY';
}

/**
 * Runs a task while pages keep answering. Input and result are copied, but what is in `transferList` is moved.
 * `signal` ends the thread at once.
 */
export function runOnThread<Input, Output>(
  { name, lean }: ThreadTask<Input, Output>,
  input: Input,
  options: { transferList?: TransferListItem[]; signal?: AbortSignal } = {},
): Promise<Awaited<Output>> {
  return (lean ? leanPool : pool).run({ name, input }, options);
}
