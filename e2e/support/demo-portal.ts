import { launchPortal } from '@/test/processes';

/** Starts the demo that the specs share, unless E2E_BASE_URL names one that is running. */
export default async function startDemoPortal(): Promise<() => Promise<unknown>> {
  if (process.env.E2E_BASE_URL) return async () => {};
  const portal = await launchPortal({ command: 'demo', env: { LOG_LEVEL: 'warn' } });
  portal.child.stderr?.pipe(process.stderr);
  process.env.E2E_BASE_URL = portal.url;
  return portal.stop;
}
