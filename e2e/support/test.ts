import { cpSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { launchPortal, type RunningPortal, temporaryFolder } from '@/test/processes';

interface Fixtures {
  /** Starts a portal of the test's own, empty unless `command` is 'demo', and stops it afterwards. */
  startPortal: typeof launchPortal;
  pageFaults: undefined;
}

interface WorkerFixtures {
  /** The address of the demo that the specs use, one after another. */
  demoUrl: string;
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  demoUrl: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      if (process.env.E2E_BASE_URL) return use(process.env.E2E_BASE_URL);
      const data = temporaryFolder();
      cpSync(process.env.E2E_DEMO_FOLDER ?? '', data, { recursive: true });
      const portal = await launchPortal({ command: 'demo', data, env: { LOG_LEVEL: 'warn' } });
      portal.child.stderr?.pipe(process.stderr);
      await use(portal.url);
      await portal.kill();
    },
    { scope: 'worker' },
  ],

  baseURL: ({ demoUrl }, use) => use(demoUrl),

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async startPortal({}, use) {
    const started: RunningPortal[] = [];
    await use(async (options) => {
      const portal = await launchPortal(options);
      started.push(portal);
      return portal;
    });
    await Promise.all(started.map((portal) => portal.kill()));
  },

  // Every test also fails on a script's uncaught error, or on anything that the content security policy blocked.
  pageFaults: [
    async ({ context }, use) => {
      const faults: string[] = [];
      context.on('weberror', (fault) => faults.push(fault.error().message));
      context.on('console', (message) => {
        if (message.type() === 'error' && message.text().includes('Content Security Policy'))
          faults.push(message.text());
      });
      await use(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
