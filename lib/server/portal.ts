import type { RequestListener } from 'node:http';
import { analyseGrownTables } from '@/db/sets';
import { readSettings } from '@/lib/env';
import { noticePage } from '@/lib/http/notice-page';
import { allJobs } from '@/lib/jobs/all';
import { startJobRunner } from '@/lib/jobs/runner';
import type { Context } from '@/lib/services/context';
import { scheduleBackups } from './backup-schedule';
import { startMaintenance } from './maintenance';
import { requireBuild } from './next-pages';
import { openRuntime } from './open-runtime';
import { createPageServer, finishRequests, listen, startPages } from './page-server';
import { type Runtime, systemContext } from './runtime';
import { graceMs, stopOnSignal } from './shutdown';
import { startWebProcesses, webProcessCount } from './web-processes';

export interface PortalOptions {
  /** 0 takes any free port. */
  port?: number;
  host?: string;
  dataDir?: string;
  /** Compiles pages as they are edited. */
  dev?: boolean;
  /** False leaves jobs to `overtrick worker`. */
  jobs?: boolean;
  /** Ignores the real portal's database, address and mail server, as the demo must. */
  isDemo?: boolean;
  /** Runs on the migrated database, before any job or page does. */
  beforeServing?: (ctx: Context, runtime: Runtime) => Promise<void>;
}

/** Serves the portal until the process is told to stop. Resolves once pages are being answered. */
export async function startPortal(options: PortalOptions): Promise<Runtime> {
  const { dev = false, jobs = true, isDemo = false } = options;
  const { BROWSER_PATH, KEPT_PAGES_MB, LOG_LEVEL, PORT } = process.env;
  const given = readSettings(options.dataDir, isDemo ? { BROWSER_PATH, KEPT_PAGES_MB, LOG_LEVEL, PORT } : process.env);
  if (!jobs && !given.databaseUrl)
    throw new Error('--no-jobs needs DATABASE_URL: no worker can share the embedded database.');
  if (dev) Object.assign(process.env, { NODE_ENV: 'development' });
  else requireBuild();

  // Listen before opening the database, which is slow, so that a port in use is reported at once.
  const host = options.host ?? given.host;
  let handle: RequestListener = sendStartingPage;
  const server = createPageServer((...args) => handle(...args));
  const settings = { ...given, host, port: await listen(server, options.port ?? given.port, host) };
  const freePort = (): void => server.close().closeAllConnections();
  let stopPages = (): Promise<void> => finishRequests(server, dev ? 0 : graceMs);
  let close = async (): Promise<void> => {};
  try {
    console.log('Opening the database…');
    const opened = await openRuntime(settings);
    const { runtime } = opened;
    close = opened.close;
    const ctx = systemContext(runtime);
    await options.beforeServing?.(ctx, runtime);
    if (runtime.dataDir) await analyseGrownTables(runtime.db);
    const processes = dev ? 1 : webProcessCount(settings);
    const pages = processes === 1 ? await startPages(runtime, settings, dev) : undefined;
    if (!pages) stopPages = await startWebProcesses(settings, processes, runtime.log, freePort);
    const runner = jobs ? await startJobRunner(ctx, allJobs, runtime.dataDir !== null) : undefined;
    const stopMaintenance = runtime.dataDir ? startMaintenance(ctx, runtime.dataDir) : undefined;
    const backups = jobs ? scheduleBackups(ctx, settings.dataDir) : undefined;
    if (pages) handle = pages;
    stopOnSignal(runtime.log, async (takeTime) => {
      await Promise.all([stopPages(), runner?.stop(graceMs), stopMaintenance?.(), backups?.stop()]);
      await backups?.makeLast(takeTime);
      await close();
    });
    return runtime;
  } catch (error) {
    freePort();
    await stopPages();
    await close();
    throw error;
  }
}

const sendStartingPage: RequestListener = (_request, response) => {
  response.writeHead(503, { 'content-type': 'text/html; charset=utf-8', 'retry-after': '3', refresh: '3' });
  response.end(noticePage('Overtrick is starting', 'This page will open by itself in a moment.'));
};
