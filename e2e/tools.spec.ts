import { addDays, dayIn } from '@/lib/core/calendar';
import { expectUsable } from './support/accessibility';
import { HOME, signInAs } from './support/demo';
import { expect, test } from './support/test';

const TOOLS = `/club/${HOME}/tools`;

const pair = (number: number, percent: number, names: string[]) =>
  `<PAIR><PAIR_NUMBER>${number}</PAIR_NUMBER><PERCENTAGE>${percent}</PERCENTAGE>${names.map((name) => `<PLAYER><PLAYER_NAME>${name}</PLAYER_NAME></PLAYER>`).join('')}</PAIR>`;
const PAIRS = [pair(1, 57, ['Una Upland', 'Val Vole']), pair(2, 43, ['Wyn Weir', 'Xan Yarrow'])].join('');
const RESULTS = `<USEBIO Version="1.2"><EVENT EVENT_TYPE="MP_PAIRS"><DATE>04/05/2020</DATE><PARTICIPANTS>${PAIRS}</PARTICIPANTS></EVENT></USEBIO>`;

test('a director seeds a field, which survives a reload, and prints it without ratings', async ({ page }) => {
  await signInAs(page, 'director', `${TOOLS}/seeding`);
  const regulars = page.getByRole('group', { name: 'Regular pairs' }).locator('label');
  const taken = new Set<string>();
  for (const label of await regulars.all()) {
    const names = (await label.innerText()).split(' & ');
    if (taken.size === 16 || names.some((name) => taken.has(name))) continue;
    for (const name of names) taken.add(name);
    await label.click();
  }
  await page.getByRole('button', { name: 'Add the ticked pairs' }).click();
  await expect(page.getByText('Added 8 pairs.')).toBeVisible();
  await page.getByText('A visitor who is not listed').click();
  await page.getByLabel("Visitor's name").fill('Una Upland');
  await page.getByLabel('Second visitor').fill('Val <b>Vole');
  await page.getByLabel('Must sit North-South').check();
  await page.getByRole('button', { name: 'Add this pair' }).click();
  await expect(page.getByText('Added 1 pair.')).toBeVisible();
  await page.reload();
  await expectUsable(page);

  await page.getByRole('button', { name: 'Seat 9 pairs' }).click();
  await page.getByLabel('Sections').selectOption('2');
  await page.getByRole('button', { name: 'Seat again' }).click();
  await expect(page.getByRole('heading', { name: 'Section B' })).toBeVisible();
  await expect(
    page
      .getByRole('row', { name: /Una Upland/ })
      .getByRole('cell')
      .first(),
  ).toHaveText('Una Upland & Val <b>Vole');
  await expect(page.getByText('Nobody: sit out')).toHaveCount(1);
  await expectUsable(page);
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('main').innerText()).not.toMatch(/\d\d\.\d/);
});

test('a director gets handicaps and strata, and starts a competition that anybody can follow', async ({ page }) => {
  await signInAs(page, 'director', `${TOOLS}/handicaps`);
  await page.locator('a[href*="/tools/handicaps/"]').last().click();
  await expect(page.getByRole('heading', { name: /handicap results/ })).toBeVisible();
  await expectUsable(page);
  await page.getByRole('link', { name: 'Strata', exact: true }).click();
  await page.getByLabel('Or B below').fill('51,5');
  await page.getByRole('button', { name: 'Work it out again' }).click();
  await expect(page.getByText('B for ratings below 51.50')).toBeVisible();
  await expectUsable(page);

  const today = dayIn('UTC', new Date());
  await page.goto(`${TOOLS}/competitions/new`);
  await page.getByLabel('Name', { exact: true }).fill('Lantern Cup');
  await page.getByLabel('First day').fill(addDays(today, -120));
  await page.getByLabel('Last day').fill(today);
  await page.getByRole('radio', { name: /^Handicap/ }).check();
  await expectUsable(page);
  await page.getByRole('button', { name: 'Save the competition' }).click();
  await expect(page.getByRole('link', { name: 'Lantern Cup', exact: true })).toBeVisible();

  await page.context().clearCookies();
  await page.goto(`/clubs/${HOME}`);
  await page.getByRole('link', { name: 'Competitions' }).click();
  await page.getByRole('link', { name: 'Lantern Cup' }).click();
  await expect(page.getByText('After 10 sessions')).toBeVisible();
  await expectUsable(page);
});

test('a scoring program sends results with a token until it is revoked', async ({ page, request }) => {
  await signInAs(page, 'administrator', `/club/${HOME}/tokens`);
  await page.getByLabel('Where will it be used?').fill('Scoring laptop');
  await page.getByRole('button', { name: 'Make a token' }).click();
  const token = await page.getByRole('status').locator('pre').innerText();
  await page.getByLabel('The folder in which').fill('D:\\Out');
  await page.keyboard.press('Enter');
  await expect(page.getByText(`set OVERTRICK_TOKEN=${token} call overtrick send "D:\\Out"`)).toBeVisible();
  await expectUsable(page);
  const send = () =>
    request.post('/api/v1/uploads', {
      headers: { authorization: `Bearer ${token}` },
      data: Buffer.from(RESULTS),
    });
  const { data } = await (await send()).json();
  await page.goto(`${new URL(data.reviewUrl).pathname}/discard`);
  await page.getByRole('button', { name: /^Delete/ }).click();
  await page.waitForURL((url) => !url.pathname.endsWith('/discard'));

  await page.goto(`/club/${HOME}/tokens`);
  await expect(page.getByText(token)).toHaveCount(0);
  await page.getByText('Revoke Scoring laptop').click();
  await page.getByRole('button', { name: 'Revoke this token' }).click();
  await expect(page.getByText('Tokens in use')).toHaveCount(0);
  expect((await send()).status()).toBe(401);
  expect((await (await request.get('/api/v1/openapi.json')).json()).paths).toHaveProperty(['/uploads', 'post']);
  expect((await (await request.get('/api/v1/ratings?pageSize=3')).json()).data).toHaveLength(3);
});

test('a player asks for results by email', async ({ page, request }) => {
  await signInAs(page, 'player');
  await page.getByRole('link', { name: 'Get your results by email' }).click();
  const results = page.getByLabel('My result after each event');
  await expect(results).not.toBeChecked();
  await results.check();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Saved.')).toBeVisible();
  await page.reload();
  await expect(results).toBeChecked();
  await expectUsable(page);

  await page.goto('/unsubscribe/cut-short/now');
  await expect(page.getByText("We don't know this link")).toBeVisible();
  expect((await request.post('/unsubscribe/cut-short/now')).status()).toBe(404);
});
