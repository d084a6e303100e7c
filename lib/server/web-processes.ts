import cluster, { type Worker } from 'node:cluster';
import { once } from 'node:events';
import { availableParallelism, totalmem } from 'node:os';
import { clamp } from '@/lib/core/numbers';
import type { Settings } from '@/lib/env';
import type { Context } from '@/lib/services/context';
import { packagePath } from '@/lib/system/package-path';

/** Carries the settings to a web process, so that a replacement has the same ones even if their file has changed. */
export const SETTINGS_VARIABLE = 'OVERTRICK_WEB_SETTINGS';

/** What a web process is told. Its visitors give way while another process has signed-in work. */
export type Order = 'listen' | 'stop' | 'give-way' | 'go-on';
/** What it says: first that it can answer pages, and then whether it has signed-in work. */
export type Report = 'ready' | 'working' | 'idle';

const MOST_BY_DEFAULT = 8;
const MEMORY_FOR_EACH = 2 ** 30;
const LEAST_CONNECTIONS = 3;
const REPLACE_AFTER_MS = 1000;

/** One for each core, where there is the memory. The embedded database can have only one. */
export function webProcessCount({ databaseUrl, webProcesses }: Settings): number {
  if (!databaseUrl) return 1;
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const fitting = Math.min(availableParallelism(), Math.floor(memory / MEMORY_FOR_EACH));
  return webProcesses ?? clamp(fitting, 1, MOST_BY_DEFAULT);
}

/**
 * Starts processes that share the port and answer pages, and replaces any that ends. `freePort` is called once they are
 * all ready to take it over. Returns a function that stops them cleanly. If this process dies, Node ends them.
 */
export async function startWebProcesses(
  settings: Settings,
  count: number,
  log: Context['log'],
  freePort: () => void,
): Promise<() => Promise<void>> {
  const poolSize = Math.max(LEAST_CONNECTIONS, Math.ceil(settings.poolSize / count));
  const environment = { [SETTINGS_VARIABLE]: JSON.stringify({ ...settings, poolSize }) };
  cluster.setupPrimary({ exec: packagePath('dist', 'web.js'), args: [], windowsHide: true });
  const [alive, ready] = [new Set<Worker>(), new WeakSet<Worker>()];
  let state: 'starting' | 'serving' | 'stopping' = 'starting';
  // An order to a process that has just died fails, and its exit is dealt with below.
  const tell = (worker: Worker, order: Order): unknown => worker.send(order, () => {});

  const working = new Set<Worker>();
  function note(worker: Worker, news: Report): void {
    if (news === 'working') working.add(worker);
    else if (!working.delete(worker)) return;
    for (const other of alive)
      if (ready.has(other)) tell(other, working.size > Number(working.has(other)) ? 'give-way' : 'go-on');
  }

  function fork(): Worker {
    const worker = cluster.fork(environment);
    alive.add(worker);
    worker.on('error', (err) => log.warn({ err }, 'a web process could not be reached'));
    worker.once('message', () => {
      ready.add(worker);
      if (state === 'serving') tell(worker, 'listen');
    });
    worker.on('message', (news: Report) => note(worker, news));
    worker.once('exit', (code, signal) => {
      alive.delete(worker);
      note(worker, 'idle');
      // Ctrl-C reaches them all at once, so this one may not have heard of the stop yet.
      setTimeout(() => {
        if (state !== 'serving') return;
        log.error({ code, signal }, 'a web process ended, and is being replaced');
        fork();
      }, REPLACE_AFTER_MS).unref();
    });
    return worker;
  }

  async function stop(): Promise<void> {
    state = 'stopping';
    const ends = [...alive].map((worker) => new Promise((ended) => worker.once('exit', ended)));
    for (const worker of alive) {
      if (ready.has(worker)) tell(worker, 'stop');
      else worker.process.kill('SIGKILL');
    }
    await Promise.all(ends);
  }

  const first = Array.from({ length: count }, fork);
  const failure = Promise.race(first.map((worker) => once(worker, 'exit'))).then(() => {
    throw new Error('A web process could not start.');
  });
  const allSay = (event: string) => Promise.race([Promise.all(first.map((worker) => once(worker, event))), failure]);
  try {
    await allSay('message');
    freePort();
    for (const worker of first) tell(worker, 'listen');
    await allSay('listening');
  } catch (error) {
    await stop();
    throw error;
  }
  state = 'serving';
  return stop;
}
