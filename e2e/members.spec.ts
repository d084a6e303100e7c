import { readFile } from 'node:fs/promises';
import { expectAccessible, expectFitsPhone } from './support/accessibility';
import { HOME, signInAs } from './support/demo';
import { dropMembers, newcomer } from './support/members';
import { expect, test } from './support/test';

const MEMBERS = `/club/${HOME}/members`;

test('a club checks its members file, saves it, and gets it back', async ({ page }) => {
  const zoe = { ...newcomer('Zoë'), phone: '555 0101' };
  await signInAs(page, 'administrator', `${MEMBERS}/load`);
  await dropMembers(page, [zoe, { ...newcomer('Nobody'), surname: '' }]);
  await expect(page.getByText(/Line 2: .*no surname/)).toBeVisible();

  await dropMembers(page, [zoe]);
  await expect(page.getByRole('region', { name: 'Joining' })).toContainText(`Zoë ${zoe.surname}`);
  await expect(page.getByLabel('Keep them as members')).toBeChecked();
  await expectAccessible(page);
  await expectFitsPhone(page);
  const check = page.url();
  await page.getByRole('button', { name: 'Save the members' }).click();
  await expect(page.getByText('1 person joined, 0 changed and 0 left.')).toBeVisible();
  await expectAccessible(page);
  await expectFitsPhone(page);

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download as a CARDS members file' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain(`${zoe.nationalNumber},"","Zoë"`);

  await page.goto(check);
  await expect(page.locator('.stats')).toContainText(/Joining0Changing0/);
});

test('the order of dates is asked when both hold', async ({ page }) => {
  await signInAs(page, 'administrator', `${MEMBERS}/load`);
  await dropMembers(page, [{ ...newcomer('Ben'), paidTo: '2029-03-28', lastIn: null }]);
  await page.getByRole('radio').first().check();
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(page.getByRole('region', { name: 'Joining' })).toContainText('Ben');
});

test('a member is added, changed, exempted and found again by keyboard', async ({ page }) => {
  const { surname } = newcomer('Ada');
  await signInAs(page, 'administrator', `${MEMBERS}/new`);
  await page.getByLabel('First name').fill('Adá');
  await page.getByRole('button', { name: 'Add the member' }).click();
  await expect(page.getByRole('link', { name: 'Enter the surname.' })).toBeVisible();
  await page.getByLabel('Surname').fill(surname);
  await page.getByRole('button', { name: 'Add the member' }).click();
  await expect(page.getByText('is now a member')).toBeVisible();

  await page.getByLabel('Phone').fill('555 0142');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByText('Saved.')).toBeVisible();
  await page.getByLabel('always out of ratings').fill('Host');
  await page.getByRole('button', { name: 'Save the exemption' }).click();
  await expect(page.getByText('their results here are out of ratings')).toBeVisible();
  await expectAccessible(page);
  await expectFitsPhone(page);
  await page.getByRole('button', { name: 'They have left the club' }).click();
  await expect(page.getByText('They left the club on')).toBeVisible();

  await page.goto(`${MEMBERS}/new`);
  const picker = page.getByRole('combobox');
  await picker.pressSequentially(`ada ${surname.slice(0, -1)}`);
  await expect(page.getByText('1 player found')).toBeAttached();
  await expectAccessible(page);
  await expectFitsPhone(page);
  await picker.press('Enter');
  await page.getByRole('button', { name: 'make them a member again' }).click();
  await expect(page.getByRole('button', { name: 'They have left the club' })).toBeVisible();
  await expect(page.getByLabel('Phone')).toHaveValue('555 0142');
});

test('a director has no way in to contact details', async ({ page }) => {
  await signInAs(page, 'director', null);
  for (const path of ['', '/lapsing', '/export']) expect((await page.request.get(MEMBERS + path)).status()).toBe(403);
});
