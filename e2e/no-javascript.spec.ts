import type { Page } from '@playwright/test';
import { limitAsync, without } from 'es-toolkit';
import { crawl, isPrivate, linksOn, missedPages, publicStarts, type Reached } from './support/crawl';
import { expect, test } from './support/test';

/** Controls that can do nothing without JavaScript, and so are left out there. */
const SCRIPTED_CONTROLS = ['Print', 'Show what I type'];

const linesOf = async (page: Page) =>
  (await page.locator('main').innerText()).split('\n').flatMap((line) => line.trim() || []);

test('every public page shows as much without JavaScript as with it', async ({ context, browser }) => {
  test.slow();
  const page = await browser.newPage({ javaScriptEnabled: false });
  const reached: Reached = new Map();
  const shown: { address: string; lines: string[] }[] = [];
  await crawl(reached, await publicStarts(page), async (address, route) => {
    if (!route.page) return [];
    await page.goto(address);
    const lines = await linesOf(page);
    await expect.soft(page.locator('h1'), address).toBeVisible();
    const [heading = ''] = await page.locator('h1').allInnerTexts();
    expect.soft(lines.join('').replace(heading, ''), `what is under the heading of ${address}`).not.toBe('');
    // Playing the cards is a script's work, and the page says so.
    if (route.pattern.endsWith('/play')) {
      expect.soft(lines.join(), address).toContain('needs JavaScript');
      return [];
    }
    shown.push({ address, lines: [...lines, ...SCRIPTED_CONTROLS] });
    return (await linksOn(page)).filter((link) => !isPrivate(link));
  });
  const missed = missedPages(reached).filter((pattern) => !isPrivate(pattern));
  expect(missed, 'public pages that no link leads to without JavaScript').toEqual([]);

  const readAgain = limitAsync((address: string) => page.goto(address).then(() => linesOf(page)), 1);
  // Most of a scripted page's time goes on waiting for the network to fall quiet, so three tabs share them.
  const compareInTab = async () => {
    const scripted = await context.newPage();
    for (let next = shown.pop(); next; next = shown.pop()) {
      const { address, lines } = next;
      await scripted.goto(address, { waitUntil: 'networkidle' });
      let lost = without(await linesOf(scripted), ...lines);
      // A job that an earlier spec left may have changed the page since it was first read.
      if (lost.length > 0) lost = without(lost, ...(await readAgain(address)));
      expect.soft(lost, `what needs JavaScript on ${address}`).toEqual([]);
    }
  };
  await Promise.all([compareInTab(), compareInTab(), compareInTab()]);
  await page.close();
});
