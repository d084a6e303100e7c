// Its name makes it run first, since another spec's old results would call for an old list.
import type { Page } from '@playwright/test';
import { addMonths, dayIn, monthOf } from '@/lib/core/calendar';
import { showMonth } from '@/lib/core/display';
import { expectUsable } from './support/accessibility';
import { signInAs } from './support/demo';
import { expect, test } from './support/test';

const csv = (name: string, text: string) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

async function expectPdf(page: Page) {
  const response = await page.request.get(
    (await page.getByRole('link', { name: 'Save as PDF' }).getAttribute('href')) ?? '',
  );
  expect((await response.body()).subarray(0, 5).toString()).toBe('%PDF-');
}

test('the centre loads past results, looks over a trial and publishes it', async ({ page }) => {
  const month = addMonths(monthOf(dayIn('UTC', new Date())), -2);
  const run = Date.now();
  const rows = [58, 52, 47, 43].map(
    (percent, pair) => `Fenby ${run};${month}-10;1;A;;1;24;61${pair}01;61${pair}02;${percent},0`,
  );
  const history = ['club;date;session_id;section;direction;winners;boards;player1;player2;percent', ...rows].join(
    '\r\n',
  );

  // Otherwise the hourly job could publish a list in the middle of this test, or of any later spec.
  await signInAs(page, 'national', '/centre/rating-settings');
  await page.locator('[name=publishing][value=approval]').check();
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByRole('status')).toBeVisible();

  await page.goto('/centre/past');
  await expectUsable(page);
  await page.getByLabel('Drop a history file here').setInputFiles(csv('fenby.csv', history.replace('58,0', '158,0')));
  await expect(page.getByRole('main').getByRole('alert')).toContainText('Line 2');
  await page.getByLabel('Drop a history file here').setInputFiles(csv('fenby.csv', history));
  await expect(page.getByLabel(`Fenby ${run}`)).toHaveValue('new');
  await expectUsable(page);
  await button(page, 'Load 1 session').click();
  await expect(page.getByText('fenby.csv added 1 session')).toBeVisible({ timeout: 60_000 });

  await page.goto('/centre/month-end');
  await expect(page.getByRole('row', { name: `Fenby ${run}` })).toContainText('Late');
  await expectUsable(page);
  await button(page, /Make a mid-month update|Run a trial|Run the trial again/).click();
  await expect(page.getByRole('heading', { name: /^Trial: / })).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole('table', { name: 'Biggest rises' }).getByRole('link').first()).toBeVisible();
  await expectUsable(page);
  await button(page, 'Publish this list').click();
  await expect(page.getByText(/^Published: /)).toBeVisible();
  await button(page, 'Make a mid-month update').click();
  await expect(page.getByText('Nothing has changed since the latest list')).toBeVisible();

  const exported = await (await page.request.get('/centre/past/export')).text();
  expect(exported).toContain(`,24,61001,61002,58`);
  await page.goto('/lists');
  await page.getByLabel('List', { exact: true }).selectOption(showMonth(month));
  await page.getByLabel('Players').selectOption('club:larkfield');
  await button(page, 'Show the list').click();
  await expect(page.getByRole('heading', { name: /^Larkfield.* rating list$/ })).toBeVisible();
  await expectUsable(page);
  await expectPdf(page);
});

test('a player’s statement adds up on the page, and prints', async ({ page }) => {
  await signInAs(page, 'player', '/me/statement');
  for (let month = 2; await page.getByRole('cell', { name: 'No sessions' }).isVisible(); month++) {
    await page.goto(`/me/statement?month=${await page.getByRole('option').nth(month).getAttribute('value')}`);
  }
  const printed = await page.locator('tbody td:last-child, tfoot td:last-child').allTextContents();
  const [closing, ...parts] = printed.map((text) => Number(text.replace('−', '-').replace('.', '')) || 0).reverse();
  expect(parts.length).toBeGreaterThan(2);
  expect(parts.reduce((sum, part) => sum + part)).toBe(closing);
  await expectUsable(page);
  await expectPdf(page);
});

test('a visitor can read how ratings work, how accurate they are and how strong clubs are', async ({ page }) => {
  for (const [path, heading] of [
    ['/how-ratings-work?you=55&partner=x', 'What must we score?'],
    ['/accuracy', 'Do pairs score what we expect?'],
    ['/club-strength', 'Club strength'],
    ['/lists', 'Lists to print'],
  ] as const) {
    await page.goto(path);
    await expect(page.getByRole('heading', { name: heading })).toBeVisible();
    await expectUsable(page);
  }
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the calculator says what a pair must score', async ({ page }) => {
    await page.goto('/how-ratings-work');
    await page.getByLabel('Your rating').fill('57,5');
    await page.getByLabel('Partner’s rating').fill('51.5');
    await page.getByLabel('Field’s average').fill('52');
    await button(page, 'Work it out').click();
    await expect(page.getByText('You need 52.5% to hold your ratings.')).toBeVisible();
  });
});
