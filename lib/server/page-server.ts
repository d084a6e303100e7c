import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { watchChanges } from '@/db/changed-tables';
import type { Settings } from '@/lib/env';
import { withHealth } from './health';
import type { GiveWay } from './kept-pages/give-way';
import { startNext } from './next-pages';
import { requestHandler } from './request-handler';
import type { Runtime } from './runtime';

/** Starts Next, and gives what answers each request. A page that is being edited must not be kept. */
export async function startPages(
  runtime: Runtime,
  settings: Settings,
  dev: boolean,
  giveWay?: GiveWay,
): Promise<RequestListener> {
  const { host, port, trustedProxies: proxies, keptPagesBytes: mostBytes } = settings;
  const pages = await startNext(runtime, { host, port, dev });
  const keeping = dev ? undefined : { changes: await watchChanges(runtime.db), mostBytes, giveWay };
  return withHealth(runtime, requestHandler(runtime, pages, { dev, proxies, keeping }));
}

export function createPageServer(handle: RequestListener): Server {
  return createServer({ requestTimeout: 1_800_000, keepAliveTimeout: 75_000 }, handle);
}

export async function listen(server: Server, port: number, host: string): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw cause;
    throw new Error(
      `Port ${port} is in use, perhaps by Overtrick itself. Stop that program, or choose another with --port.`,
    );
  }
}

export async function finishRequests(server: Server, waitMs: number): Promise<void> {
  // A kept-alive connection would otherwise stay open after its last answer.
  const sweeper = setInterval(() => server.closeIdleConnections(), 100);
  await once(server.close(), 'close', { signal: AbortSignal.timeout(waitMs) }).catch(() =>
    server.closeAllConnections(),
  );
  clearInterval(sweeper);
}
