import type { Page } from '@playwright/test';
import { canReadPdfs, pdfPages } from '@/test/pdf-text';
import { expectUsable } from './support/accessibility';
import { HOME, NEIGHBOUR, sample, signInAs } from './support/demo';
import { expect, test } from './support/test';

const DESK = `/club/${HOME}`;

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });

async function drop(page: Page, file: ReturnType<typeof sample>) {
  await page.goto(DESK);
  await page.getByLabel('Drop a results file here').setInputFiles(file);
}

test.beforeEach(({ page }) => signInAs(page, 'director', null));

test('a clean file is printed in two clicks, noticed when it comes again, and replaced by a corrected one', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.print = () => document.body.setAttribute('data-printed', 'yes');
  });
  const file = sample('pairs');
  await drop(page, file);
  await expect(page.getByText('Nothing to put right')).toBeVisible();
  await expect(page.getByText("from the file's name.")).toBeVisible();
  const event = page.url();
  await expectUsable(page);
  await button(page, 'Finalize and print').click();
  await expect(page.getByText('Finalized. The results are public')).toBeVisible();
  await expectUsable(page);
  await button(page, 'Print').click();
  await expect(page.locator('body')).toHaveAttribute('data-printed', 'yes');

  const pdf = await page.request.get((await link(page, 'Save as PDF').getAttribute('href')) ?? '');
  expect(pdf.headers()['content-type']).toBe('application/pdf');
  if (canReadPdfs)
    for (const text of pdfPages(await pdf.body())) expect(text).toMatch(/Expected[\s\S]*Page \d+ of \d+/);

  await drop(page, { ...file, name: 'again.csv' });
  await expect(page.getByText('That file has been uploaded before')).toBeVisible();

  const [first = '', ...rest] = file.buffer.toString().split('\n');
  const cells = first.split(',');
  const corrected = [cells.with(3, (Number(cells[3]) + 0.5).toFixed(2)).join(), ...rest].join('\n');
  await drop(page, { ...file, name: 'corrected.csv', buffer: Buffer.from(corrected) });
  await expect(page.getByText('1 result differs')).toBeVisible();
  await button(page, 'Replace the earlier results').click();
  await expect(page.getByText('have taken the place of the earlier ones')).toBeVisible();
  expect(page.url()).toContain(event);
  await button(page, 'Finalize and print').click();
  await expect(page.getByText('Finalized. The results are public')).toBeVisible();
  await page.goto(`${event}/history`);
  await expect(page.getByRole('heading', { name: 'Version 2 Counts' })).toBeVisible();

  await page.goto(`${event}/withdraw`);
  await page.getByLabel('Why is it being withdrawn?').fill('Only a test');
  await button(page, 'Withdraw the event').click();
  await expect(button(page, 'Put it back')).toBeVisible();

  await signInAs(page, 'neighbour', null);
  expect((await page.goto(event))?.status()).toBe(403);
  expect((await page.request.get(`${event.replace(HOME, NEIGHBOUR)}/report/pdf`)).status()).toBe(404);
});

test('slips are put right on the review page, and the draft can be printed and deleted', async ({ page }) => {
  await drop(page, {
    name: 'broken.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(sample('pairs').buffer.toString().replace(/,N,/, ',Q,')),
  });
  await expect(page.getByText(/Line \d+: .*is not a seat\. Write N or E/)).toBeVisible();

  // The pairs of the clean sample with their scores passed round, a wrong last digit and a player left out.
  const rows = sample('pairs')
    .buffer.toString()
    .trim()
    .split('\n')
    .map((row) => row.split(','));
  const slips = rows.map(([first = '', second = '', , , ...rest], index) => {
    const [, , total, percent] = rows.at(index - 1) ?? [];
    const mistyped = first.replace(/\d$/, (digit) => String((Number(digit) + 1) % 10));
    return [index === 0 ? mistyped : first, index === 1 ? '' : second, total, percent, ...rest].join();
  });
  await drop(page, { name: 'slips.csv', mimeType: 'text/csv', buffer: Buffer.from(slips.join('\n')) });
  await expect(page.getByText('2 things to check')).toBeVisible();
  await expectUsable(page);
  await button(page, /^It was /)
    .first()
    .click();
  await expect(page.getByText('1 thing to check')).toBeVisible();
  await button(page, 'Find or add the player').click();
  await page.getByLabel('Who played?').fill('Quentin Quillfeather');
  await button(page, 'Add a visitor or new player').click();
  await expect(page.getByLabel('Surname')).toHaveValue('Quillfeather');
  await button(page, 'Add this player').click();
  await expect(page.getByText('Nothing to put right')).toBeVisible();

  await page
    .getByRole('row', { name: /Quentin Quillfeather/ })
    .getByRole('link')
    .click();
  await page.getByLabel('Take this result out of ratings').check();
  await button(page, 'Save the changes').click();
  await expect(link(page, 'Say why this result is out of ratings.')).toBeVisible();
  await expectUsable(page);
  await page.getByLabel('Reason').fill('Left at the tea break');
  await button(page, 'Save the changes').click();
  await expect(page.getByRole('row', { name: /Quillfeather.*Out of ratings/ })).toBeVisible();

  await button(page, 'Print a draft report').click();
  await expect(page.locator('.report-stamp')).toHaveText('Draft');
  await expect(page.getByText('Left at the tea break')).toHaveCount(0);
  await link(page, 'Back to the draft').click();
  await link(page, 'Delete this draft').click();
  await button(page, 'Delete the draft').click();
  await expect(page.getByText('The draft has been deleted.')).toBeVisible();
});

test('a new file that changes a score which the director had changed asks which stands', async ({ page }) => {
  const file = sample('pairs');
  const [first = '', ...rest] = file.buffer.toString().split('\n');
  const scoring = (percent: string) => ({
    ...file,
    buffer: Buffer.from([first.split(',').with(3, percent).join(), ...rest].join('\n')),
  });
  await drop(page, scoring('51.11'));
  await page
    .getByRole('row', { name: /51\.11/ })
    .getByRole('link')
    .click();
  await page.getByLabel('Percentage').fill('52.22');
  await button(page, 'Save the changes').click();
  await expect(page.getByText('Your changes are in the draft.')).toBeVisible();

  await drop(page, scoring('53.33'));
  await link(page, 'Replace the earlier results').click();
  await expect(page.getByRole('radio', { name: /52\.22/ })).toBeVisible();
  await expectUsable(page);
  await page.getByRole('radio', { name: /53\.33/ }).check();
  await button(page, 'Continue').click();
  await expect(page.getByRole('row', { name: /52\.22%.*53\.33%/ })).toBeVisible();
  await button(page, 'Replace the earlier results').click();
  await expect(page.getByText('have taken the place of the earlier ones')).toBeVisible();
  await expect(page.getByRole('row', { name: /53\.33/ })).toBeVisible();
  await link(page, 'Delete this draft').click();
  await button(page, 'Delete the draft').click();
  await expect(page.getByText('The draft has been deleted.')).toBeVisible();
});

test('two sessions are typed in on a phone, survive a reload, and are finalized together', async ({ page }) => {
  const numbers = sample('pairs')
    .buffer.toString()
    .split('\n')
    .slice(0, 2)
    .map((row) => row.split(',').slice(0, 2));
  const result = (number: number) => page.getByRole('group', { name: `Result ${number}` });
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(`${DESK}/events/new`);
  await page.getByLabel('Event name').fill('Kitchen table cup');
  await page.getByLabel('Winners').selectOption('1');
  await page.getByLabel('Boards').fill('12');
  for (const [index, players] of numbers.entries()) {
    for (const [seat, number] of players.entries()) {
      await result(index + 1)
        .getByLabel(`Player ${seat + 1}`)
        .fill(number);
      await page.getByRole('option', { name: number }).first().click();
    }
    await result(index + 1)
      .getByLabel('Percentage')
      .fill(index === 0 ? '62,5' : '37.5');
    await page.keyboard.press('Enter');
  }
  await page.reload();
  await expect(page.getByText('What you typed earlier is still here')).toBeVisible();
  await expectUsable(page);
  await button(page, 'Save and review').click();
  await expect(page.getByText('Nothing to put right')).toBeVisible();

  await button(page, 'Add a session').click();
  await link(page, 'Type it in by hand').click();
  await result(1).getByLabel('Percentage').fill('45');
  await result(2).getByLabel('Percentage').fill('55');
  await button(page, 'Save and review').click();
  await button(page, 'Finalize all 2 sessions').click();
  await expect(page.getByText('Finalized. The results are public')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Overall standings' }).getByRole('row').nth(1)).toContainText('53.75');

  await page.goto(`${DESK}/events/new`);
  await expect(result(1).getByLabel('Percentage')).toHaveValue('');
});
