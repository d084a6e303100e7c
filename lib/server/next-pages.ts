import { existsSync } from 'node:fs';
import { format } from 'node:util';
import { scrub } from '@/lib/system/describe-error';
import { packagePath } from '@/lib/system/package-path';
import type { PageHandler } from './request-handler';
import type { Runtime } from './runtime';

interface NextOptions {
  host: string;
  port: number;
  dev: boolean;
}

export function requireBuild(): void {
  if (!existsSync(packagePath('.next', 'BUILD_ID'))) throw new Error('The pages are not built. Run "npm run build".');
}

/** Starts Next inside this process, where its pages find the runtime. */
export async function startNext(runtime: Runtime, { host, port, dev }: NextOptions): Promise<PageHandler> {
  // Next fetches pages from itself at this address.
  const hostname = { '0.0.0.0': '127.0.0.1', '::': '::1' }[host] ?? host;
  // Next and next-auth read these as they load.
  Object.assign(process.env, {
    NEXTAUTH_URL: runtime.baseUrl,
    NEXT_TELEMETRY_DISABLED: '1',
    ...(dev ? { OVERTRICK_DIST_DIR: `.next-${port}` } : {}),
  });
  if (!dev) sendConsoleToLog(runtime);
  const { default: next } = await import('next');
  const app = next({ dir: packagePath(), dev, hostname, port });
  // Next prints how long its settings took to load, and has no option against it.
  const print = console.log;
  if (!dev) console.log = () => {};
  await app.prepare().finally(() => {
    console.log = print;
  });
  return app.getRequestHandler();
}

/** Next prints errors to the console, and a failed query's error holds personal data, which the log leaves out. */
function sendConsoleToLog({ log }: Runtime): void {
  for (const level of ['error', 'warn'] as const) {
    console[level] = (...parts: unknown[]) => {
      const err = parts.find((part) => part instanceof Error);
      log[level]({ err }, scrub(format(...parts.filter((part) => typeof part === 'string'))).trim());
    };
  }
}
