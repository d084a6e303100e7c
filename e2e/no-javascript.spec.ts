import type { Page } from '@playwright/test';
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
  await page.close();

  // Most of a scripted page's time goes on waiting for the network to fall quiet, so three tabs share them.
  const compareInTab = async () => {
    const scripted = await context.newPage();
    for (let next = shown.pop(); next; next = shown.pop()) {
      const { address, lines } = next;
      await scripted.goto(address, { waitUntil: 'networkidle' });
      const lost = (await linesOf(scripted)).filter((line) => !lines.includes(line));
      expect.soft(lost, `what needs JavaScript on ${address}`).toEqual([]);
    }
  };
  await Promise.all([compareInTab(), compareInTab(), compareInTab()]);
});
