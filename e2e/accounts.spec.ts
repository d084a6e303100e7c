import type { Page } from '@playwright/test';
import { HOME, NEIGHBOUR, signInAs } from './support/demo';
import { expect, test } from './support/test';

const PASSWORD = 'queen of hearts';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function acceptInvitation(page: Page, link: string, name: string) {
  await page.goto(link);
  await page.getByLabel('Your name').fill(name);
  await page.getByLabel('Choose a password').fill(PASSWORD);
  await press(page, 'Create my login');
  await expect(page).toHaveURL(/\/club\/wrenbury$/);
}

test('from a new club to a director at the desk, and out again', async ({ page, browser }) => {
  await signInAs(page, 'national', '/centre/clubs/new');
  await page.getByLabel('Name of the club').fill('Wrenbury Bridge Club');
  await page.getByLabel(/administrator's email/).fill('secretary@example.org');
  await press(page, 'Add the club');
  const administrator = await browser.newPage();
  await acceptInvitation(administrator, await page.locator('pre').innerText(), 'Test Secretary');

  await administrator.goto('/club/wrenbury/logins');
  await administrator.getByLabel('Their email address').fill('wrenbury@example.org');
  await press(administrator, 'Invite');
  const director = await browser.newPage();
  await acceptInvitation(director, await administrator.locator('pre').innerText(), 'Test Director');

  await administrator.reload();
  await administrator.getByText('Change or remove Test Director').click();
  await press(administrator, 'Remove from this club now');
  await expect(administrator.getByText('wrenbury@example.org')).toHaveCount(0);
  expect((await director.reload())?.status()).toBe(403);
  await Promise.all([administrator.close(), director.close()]);
});

test("an action checks the club on the server, whatever the form's hidden fields say", async ({ page }) => {
  await signInAs(page, 'administrator', `/club/${HOME}/logins`);
  const ours = await page.locator('input[name=clubId]').first().inputValue();
  await signInAs(page, 'neighbour', null);
  await page.goto(`/club/${NEIGHBOUR}/logins`, { waitUntil: 'networkidle' });
  await page.getByLabel('Their email address').fill('stranger@example.org');
  await page.evaluate((id) => addEventListener('formdata', (sent) => sent.formData.set('clubId', id), true), ours);
  await press(page, 'Invite');
  await expect(page.getByText("Your login doesn't allow this.")).toBeVisible();
});

test('a dropped connection loses nothing that was typed', async ({ page, context }) => {
  await signInAs(page, 'national', null);
  await page.goto('/centre/clubs/new', { waitUntil: 'networkidle' });
  await page.getByLabel('Name of the club').fill('Wrenbury');
  await context.setOffline(true);
  await press(page, 'Add the club');
  await expect(page.getByText('That did not go through.')).toBeVisible();
  await expect(page.getByLabel('Name of the club')).toHaveValue('Wrenbury');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('signing in shows its errors, then returns to the page that asked', async ({ page }) => {
    await page.goto(`/club/${HOME}/settings`);
    await page.getByLabel('Email address').fill('director@example.org');
    await page.getByLabel('Password', { exact: true }).fill('not the password');
    await press(page, 'Sign in');
    await expect(page.getByText('There is a problem')).toBeVisible();
    await expect(page.getByLabel('Email address')).toHaveValue('director@example.org');
    await press(page, 'Be the director');
    await expect(page).toHaveURL(`/club/${HOME}/settings`);
  });
});
