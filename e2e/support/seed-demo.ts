import { launchPortal, temporaryFolder } from '@/test/processes';

/** Makes the demo's data folder once, for `demoUrl` to copy, unless a running demo or a ready folder is named. */
export default async function seedDemo(): Promise<void> {
  if (process.env.E2E_BASE_URL || process.env.E2E_DEMO_FOLDER) return;
  const data = temporaryFolder();
  const portal = await launchPortal({ command: 'demo', data, env: { LOG_LEVEL: 'warn' } });
  portal.child.stderr?.pipe(process.stderr);
  if ((await portal.stop()) !== 0) throw new Error('The demo did not stop cleanly.');
  process.env.E2E_DEMO_FOLDER = data;
}
