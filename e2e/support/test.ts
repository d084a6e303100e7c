import { test as base, expect } from '@playwright/test';
import { launchPortal, type RunningPortal } from '@/test/processes';

interface Fixtures {
  /** Starts a portal of the test's own, empty unless `command` is 'demo', and stops it afterwards. */
  startPortal: typeof launchPortal;
  pageFaults: undefined;
}

export const test = base.extend<Fixtures>({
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
