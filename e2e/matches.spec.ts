import { readFileSync } from 'node:fs';
import { matchFile } from '@/test/match-files';
import { expectAccessible, expectFitsPhone } from './support/accessibility';
import { HOME, signInAs } from './support/demo';
import { expect, test } from './support/test';

const MATCHES = `/club/${HOME}/matches`;
const csv = (text: string) => ({ name: 'match.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

test('a captain uploads a match, mends it, shares it and deletes it', async ({ page, browser }) => {
  await signInAs(page, 'director', MATCHES);
  await expectAccessible(page);
  await page.getByLabel('Drop a match file here').setInputFiles(csv(matchFile().replace('3H+1', '7NT+1')));
  await expect(page.getByText('Line 5: Board 1, pair 3 (Zoë & Renée): “7NT+1”')).toBeVisible();
  await page.getByLabel('Board 1, pair 3, contract').fill('3H+1');
  await page.getByLabel('Our team').fill('Cup team');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save and analyse' }).first().click();

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('League match away against Home Counties');
  await expect(page.getByRole('figure').first()).toContainText('Glen & Heath+34 in 3 boards');
  await expectAccessible(page);
  await expectFitsPhone(page);
  const address = page.url();
  const pdf = await page.request.get(`${address}/pdf`);
  expect((await pdf.body()).subarray(0, 5).toString()).toBe('%PDF-');
  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'The match file' }).click();
  const exported = readFileSync(await (await downloading).path(), 'utf8');
  expect(exported).toContain('"E","3H+1","S"');

  await page.goto(MATCHES);
  await page.getByLabel('Drop a match file here').setInputFiles(csv(exported.replace('3H+1', '3H+2')));
  await expect(page.getByText('was 3H+1 by S, sitting E; now 3H+2')).toBeVisible();
  await page.getByRole('button', { name: 'Save and analyse' }).first().click();
  await expect(page).toHaveURL(address);

  await page.getByRole('button', { name: 'Make a link' }).click();
  const link = await page.locator('pre').innerText();
  const visitor = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
  await visitor.goto(address);
  await expect(visitor).toHaveURL(/sign-in/);
  await visitor.goto(link);
  await expect(visitor.getByRole('region', { name: 'Table: Board by board' })).toContainText('3♥+2');
  await page.getByRole('button', { name: 'Stop sharing' }).click();
  await expect(page.getByText('The match is private again')).toBeVisible();
  expect((await visitor.goto(link))?.status()).toBe(404);
  await visitor.context().close();

  await page.getByText('Delete this match').click();
  await page.getByRole('button', { name: 'Delete it for good' }).click();
  await expect(page.getByRole('heading', { name: 'Teams of eight' })).toBeVisible();
  await expect(page.getByText('Cup team')).toHaveCount(0);
});

test('a match is typed by keyboard, and survives a closed tab', async ({ page: first, context }) => {
  await signInAs(first, 'director');
  await first.goto(`${MATCHES}/new`);
  await first.getByLabel('Opponents').fill('Thornby');
  await first.getByLabel('Board 1, pair 1, contract').focus();
  await first.keyboard.type('4h+1\ns\n1c-8\nn\n');
  await expect(first.getByText('Board 2, pair 1: “1c-8” is not a possible contract')).toBeVisible();
  await first.keyboard.press('ArrowUp');
  await first.keyboard.type('3nt');
  await first.keyboard.press('ArrowUp');
  await first.keyboard.press('Tab');
  for (const entry of ['4h', 's', '3h+1', 's', '4h-1', 's']) {
    await first.keyboard.press('Tab');
    await first.keyboard.type(entry);
  }
  await expect(first.getByRole('row').nth(2)).toHaveText('450+4420+3−170+350+8');
  await expect(first.getByRole('row').nth(3)).toHaveText('600');
  await expectFitsPhone(first);
  await first.close();

  const page = await context.newPage();
  await page.goto(MATCHES);
  await page.getByRole('link', { name: 'Carry on with it' }).click();
  await expect(page.getByLabel('Board 2, pair 1, contract')).toHaveValue('3nt');
  await page.getByLabel('Our team').fill('Keyboard team');
  await page.getByLabel('Pair 4', { exact: true }).fill('Glen & Heath');
  await page.getByText('Did seats change at half time?').click();
  await page.getByLabel('From board').fill('2');
  await page.getByRole('button', { name: 'Swap seats' }).click();
  await expect(page.getByRole('row').nth(3)).toHaveText('−600');
  await page.getByRole('button', { name: 'Save and analyse' }).click();
  await page.getByRole('link', { name: /Enter the date of the match/ }).click();
  await page.getByLabel('Date').fill('2026-02-14');
  await page.getByRole('button', { name: 'Save and analyse' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('League match at home against Thornby');
  await expect(page.getByText('On board 2 only one table has a result')).toBeVisible();
  await page.getByLabel('Boards to score').fill('1');
  await page.getByRole('button', { name: 'Score again' }).click();
  await expect(page.getByText('The match is scored up to board 1 of 2.')).toBeVisible();

  await page.getByRole('link', { name: 'See this team’s season' }).click();
  await page.getByText('Glen & Heath: not linked').click();
  await page.getByRole('combobox', { name: 'One player' }).fill('Amberbeck');
  const player = await page.getByRole('option').first().locator('strong').innerText();
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Save the players' }).click();
  await expect(page.getByText(`Glen & Heath: ${player}`)).toBeVisible();

  await page.goto(`${MATCHES}/new`);
  await expect(page.getByLabel('Opponents')).toBeEnabled();
  await expect(page.getByLabel('Opponents')).toHaveValue('');
});

test('an administrator previews the header, uploads a table and reads the season', async ({ page }) => {
  await signInAs(page, 'administrator', `${MATCHES}/settings`);
  await expect(async () => {
    await page.getByLabel('Header text').clear();
    await page.getByLabel('Header text').fill('%team% v %opponents%, 100%%\n%captain%');
    await expect(page.getByRole('region', { name: 'Preview' })).toContainText('First team v Westmoor, 100%', {
      timeout: 1000,
    });
  }).toPass();
  await page.getByRole('button', { name: 'Save the settings' }).click();
  await expect(page.getByRole('link', { name: '%captain% is not a variable' })).toBeVisible();
  await expectAccessible(page);
  await expectFitsPhone(page);

  await page.getByRole('link', { name: 'The penalty table' }).click();
  await page.getByLabel('Use your own penalty table').setInputFiles(csv('Down,ND\n4,700'));
  await expect(page.getByRole('row', { name: '4 down, not vulnerable, doubled 700 800' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Go back to the Laws’ table' }).click();
  await expect(page.getByText('There are none.')).toBeVisible();

  await page.goto(MATCHES);
  await page.getByRole('link', { name: 'First team' }).click();
  await expect(page.getByText('6 matches, 192 boards')).toBeVisible();
  await expectAccessible(page);
  await expectFitsPhone(page);
  expect((await page.request.get(`${page.url()}/pdf`)).headers()['content-type']).toBe('application/pdf');
});
