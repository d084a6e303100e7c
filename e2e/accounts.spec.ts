import type { Page } from '@playwright/test';
import { TOTP } from 'otpauth';
import { overtrick, temporaryFolder } from '@/test/processes';
import { expectAccessible } from './support/accessibility';
import { HOME, NEIGHBOUR, signInAs, signInWith } from './support/demo';
import { expect, test } from './support/test';

const PASSWORD = 'queen of hearts';

const linkIn = (text: string) => /http\S+\/welcome\/[\w-]+/.exec(text)![0];
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function acceptInvitation(page: Page, link: string, name: string) {
  await page.goto(link);
  await page.getByLabel('Your name').fill(name);
  await page.getByLabel('Choose a password').fill(PASSWORD);
  await press(page, 'Create my login');
  await expect(page).toHaveURL(/\/club\/wrenbury$/);
}

test('from an empty portal to a director at the desk, and out again', async ({ page, browser, startPortal }) => {
  const dataDir = temporaryFolder();
  const portal = await startPortal({ data: dataDir });
  await page.goto(linkIn(portal.stdout()));
  await page.getByLabel('Name of your federation').fill('Test Union');
  await page.getByLabel('Your name').fill('Test Administrator');
  await page.getByLabel('Your email address').fill('centre@example.org');
  await page.getByLabel('Choose a password').fill('short');
  await press(page, 'Set up the portal');
  await expect(page.getByRole('link', { name: /at least 10 characters/ })).toBeVisible();
  await expect(page.getByLabel('Your name')).toHaveValue('Test Administrator');
  await expectAccessible(page);
  await page.getByLabel('Choose a password').fill(PASSWORD);
  await press(page, 'Set up the portal');

  await page.getByRole('link', { name: 'Add a club' }).click();
  await page.getByLabel('Name of the club').fill('Wrenbury Bridge Club');
  await page.getByLabel(/administrator's email/).fill('club@example.org');
  await press(page, 'Add the club');
  const administrator = await browser.newPage();
  await acceptInvitation(administrator, await page.locator('pre').innerText(), 'Test Secretary');

  await administrator.goto(`${portal.url}/club/wrenbury/logins`);
  await administrator.getByLabel('Their email address').fill('director@example.org');
  await press(administrator, 'Invite');
  const director = await browser.newPage();
  await acceptInvitation(director, await administrator.locator('pre').innerText(), 'Test Director');

  await administrator.reload();
  await administrator.getByText('Change or remove Test Director').click();
  await press(administrator, 'Remove from this club now');
  await expect(administrator.getByText('director@example.org')).toHaveCount(0);
  expect((await director.reload())?.status()).toBe(403);

  await test.step('authenticator codes, then a lost phone', async () => {
    await page.goto(`${portal.url}/account/codes`);
    const totp = new TOTP({ secret: (await page.locator('code').innerText()).replaceAll(' ', '') });
    await page.getByLabel('Code from your app').fill(totp.generate());
    await page.getByLabel('Your password').fill(PASSWORD);
    await press(page, 'Turn codes on');
    await expect(page.getByRole('link', { name: 'Turn codes off' })).toBeVisible();
    await signInWith(page, 'centre@example.org', PASSWORD, portal.url);
    await page.getByLabel('Code from your app').fill(totp.generate({ timestamp: Date.now() + 30_000 }));
    await press(page, 'Sign in');
    await expect(page).toHaveURL(/\/centre/);

    const { stdout } = await overtrick(['reset-admin', '--data', dataDir]);
    await director.goto(linkIn(stdout));
    await director.getByLabel('New password').fill('knave of diamonds');
    await press(director, 'Save my password');
    await expect(director.getByRole('link', { name: 'Turn codes on' })).toBeVisible();
    await page.reload();
    await expect(page).toHaveURL(/\/sign-in/);
  });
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
