import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expectAccessible, expectReadable } from './support/accessibility';
import { HOME } from './support/demo';
import { expect, test } from './support/test';

const ratings = async (page: Page) => (await page.locator('tbody td b').allTextContents()).map(Number);
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name }).first();

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a visitor sorts, pages, filters and downloads the ratings', async ({ page }) => {
    await page.goto('/ratings');
    const best = await ratings(page);
    expect(best).toHaveLength(50);
    expect(best).toEqual(best.toSorted((a, b) => b - a));
    await link(page, 'Next').click();
    await expect(page).toHaveURL(/page=2/);
    expect((await ratings(page))[0]).toBeLessThanOrEqual(best[49] ?? 0);

    await page.locator('thead').getByRole('link', { name: 'Rating' }).click();
    await expect(page.getByRole('columnheader', { name: 'Rating' })).toHaveAttribute('aria-sort', 'ascending');
    await page.getByLabel('Club', { exact: true }).selectOption(HOME);
    await page.getByRole('button', { name: 'Search' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Ratings at Larkfield');
    const rising = await ratings(page);
    expect(rising).toEqual(rising.toSorted((a, b) => a - b));

    const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'Download as CSV').click()]);
    const [, first] = (await readFile(await download.path(), 'utf8')).split('\r\n');
    expect(first).toContain(`,${rising[0]?.toFixed(2)},`);
  });

  test('a visitor goes from a misspelt search to a club, an event, a player and a comparison', async ({ page }) => {
    await page.goto('/');
    const rival = await page.locator('main a[href^="/players/"]').first().innerText();
    await page.getByLabel('Find a player, club or event').fill('larkfeild');
    await page.getByRole('button', { name: 'Search' }).click();
    await link(page, /^Larkfield/).click();
    await link(page, 'All the club’s results').click();
    await page.getByText('Choose another period').click();
    await link(page, 'Last month').click();
    await page.locator('tbody a').first().click();
    await expect(page.getByRole('columnheader', { name: 'Place' }).first()).toBeVisible();

    await page.goto(`/clubs/${HOME}/ladder`);
    await page.locator('tbody a').nth(5).click();
    await expect(page.getByRole('region', { name: 'Rating' })).toContainText('National rank');
    await link(page, '6 months').click();
    await expect(link(page, '6 months')).toHaveAttribute('aria-current', 'page');
    await link(page, 'Compare').click();
    await page.getByLabel('Add a player').fill(rival);
    await page.getByRole('button', { name: 'Search' }).click();
    await link(page, `Add ${rival}`).click();
    await expect(page.getByRole('list', { name: 'Players compared' }).getByRole('listitem')).toHaveCount(2);
    await expect(page.getByRole('img', { name: /^Graph of ratings/ })).toHaveAccessibleName(new RegExp(rival));
    await link(page, /^Together/).click();
    await expect(page.getByRole('region', { name: 'The partnership' })).toContainText(/Rating as a pair\d\d\.\d\d/);
    await link(page, /^Against/).click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText(`against ${rival}`);
  });
});

test("the ladder's snippet works in another page, and the ladder prints", async ({ page }) => {
  await page.goto(`/clubs/${HOME}/ladder`);
  const leader = await page.locator('tbody a').first().innerText();
  const pdf = await page.request.get((await link(page, 'Save as PDF').getAttribute('href')) ?? '');
  expect((await pdf.body()).subarray(0, 5).toString()).toBe('%PDF-');

  const snippet = (await page.locator('pre').textContent()) ?? '';
  const clubSite = new URL('/a-club-site', page.url()).href;
  await page.route(clubSite, (route) => route.fulfill({ contentType: 'text/html', body: snippet }));
  await page.goto(clubSite);
  const rows = page.frameLocator('iframe').locator('tbody tr');
  await expect(rows).toHaveCount(20);
  await expect(rows.first()).toContainText(leader);
  await expect(page.frameLocator('iframe').getByRole('banner')).toBeHidden();
});

test('an address that names nothing is a 404', async ({ request }) => {
  for (const path of ['/players/12', '/events/00000000-0000-4000-8000-000000000000', '/clubs/nowhere/ladder']) {
    expect((await request.get(path)).status(), path).toBe(404);
  }
});

test('a browser finds the manifest and can draw every icon', async ({ page }) => {
  await page.goto('/');
  // This asks the browser itself, so a manifest that the security policy blocks is a failure.
  const { data, errors } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const linked = await page
    .locator('link[rel$="icon"]')
    .evaluateAll((all) => all.map((link) => link.getAttribute('href')));
  expect(linked).toEqual(['/favicon.ico', '/icon.svg', '/apple-touch-icon.png']);
  const widthOf = (src: string) =>
    page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return image.naturalWidth;
    }, src);
  for (const src of linked) expect(await widthOf(src!)).toBeGreaterThanOrEqual(32);
  const icons: { src: string }[] = JSON.parse(data!).icons;
  expect(await Promise.all(icons.map(({ src }) => widthOf(src)))).toEqual([192, 512, 512]);
});

test('the check of contrast notices text that has faded, on a page that it has passed', async ({ page }) => {
  await page.goto('/clubs');
  await expectReadable(page);
  await page.locator('main').evaluate((main) => main.style.setProperty('opacity', '0.3'));
  await expect(expectReadable(page)).rejects.toThrow('color-contrast');
});

test('the check of accessibility notices faults in a later page, its head and a row like the others', async ({
  page,
}) => {
  await page.goto('/clubs');
  await expectAccessible(page);
  await page.goto('/ratings', { waitUntil: 'networkidle' });
  await page.evaluate(() => {
    document.documentElement.removeAttribute('lang');
    document.querySelector('tbody tr:nth-child(30) a')!.textContent = '';
    const tiny = '<button style="all: unset; display: block; width: 9px; height: 9px" aria-label="Tiny"></button>';
    document.querySelector('main')!.insertAdjacentHTML('afterbegin', `<div>${tiny}${tiny}</div>`);
  });
  await expect(expectAccessible(page)).rejects.toThrow(/html-has-lang.*link-name.*target-size/s);
});

test('the check of contrast notices faint figures whose look it first met out of sight', async ({ page }) => {
  await page.goto('/clubs');
  const faint = '<p id="faint" style="color: #ddd; position: relative; left: -9999px">5<!-- -->%</p>';
  await page.evaluate((html) => document.querySelector('main')!.insertAdjacentHTML('afterbegin', html), faint);
  await expectAccessible(page);
  await page.evaluate(() => document.getElementById('faint')!.style.setProperty('left', '0'));
  await expect(expectAccessible(page)).rejects.toThrow('color-contrast');
});
