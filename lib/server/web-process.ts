// One of the processes that web-processes.ts starts. It answers pages, and leaves jobs and backups to its parent.
import type { Settings } from '@/lib/env';
import { GiveWay } from './kept-pages/give-way';
import { openRuntime } from './open-runtime';
import { createPageServer, finishRequests, listen, startPages } from './page-server';
import { graceMs, stopOnSignal } from './shutdown';
import { type Order, type Report, SETTINGS_VARIABLE } from './web-processes';

function fail(error: Error): never {
  process.stderr.write(`${error.message}\n`);
  process.exit(1);
}

/** It fails only once the parent has gone, which ends this process too. */
function report(news: Report): void {
  process.send?.(news, () => {});
}

async function run(settings: Settings): Promise<void> {
  // With no jobs its heap is small, so it can collect less often.
  const { runtime, close } = await openRuntime(settings, { garbagePercent: 150 });
  const giveWay = new GiveWay((working) => report(working ? 'working' : 'idle'));
  const server = createPageServer(await startPages(runtime, settings, false, giveWay));
  const stop = stopOnSignal(runtime.log, () => finishRequests(server, graceMs).finally(close));
  process.on('message', (order: Order) => {
    if (order === 'listen') listen(server, settings.port, settings.host).catch(fail);
    else if (order === 'stop') stop(order);
    else giveWay.toOthers(order === 'give-way');
  });
  report('ready');
}

const given = process.env[SETTINGS_VARIABLE] ?? '';
// They hold passwords, which the browser that prints would inherit.
delete process.env[SETTINGS_VARIABLE];
await run(JSON.parse(given)).catch(fail);
