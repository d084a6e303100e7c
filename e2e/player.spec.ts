import { expectAccessible } from './support/accessibility';
import { HOME, signInAs } from './support/demo';
import { expect, test } from './support/test';

test("a player's own page asks them to sign in, then shows their rating", async ({ page }) => {
  await page.goto('/me');
  await expect(page).toHaveURL(/sign-in/);
  await signInAs(page, 'player', '/me');
  await expect(page.getByRole('region', { name: 'Rating' })).toContainText(
    /Probably between \d+ and \d+.*Live rating.*National rank.*Club rank/,
  );
  await expect(page.getByRole('heading', { name: 'Masterpoints' })).toBeVisible();
});

test('a member claims their page with a code, and writes to a player who wants a partner', async ({ page }) => {
  test.slow();
  await signInAs(page, 'player', '/me/find-a-partner');
  await page.getByLabel('Club', { exact: true }).selectOption(HOME);
  await page.getByLabel('Tuesday').check();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('status')).toContainText('You are in the partner finder');

  await signInAs(page, 'administrator', `/club/${HOME}/claim-codes`);
  await expectAccessible(page);
  const member = page.getByRole('listitem').filter({ hasText: 'Not claimed' }).first().getByRole('link');
  const name = await member.innerText();
  await member.click();
  await page.getByRole('button', { name: 'Make a code' }).click();
  const code = await page.locator('code').innerText();

  await page.context().clearCookies();
  await page.goto('/claim');
  await page.getByLabel('Code', { exact: true }).fill(code.toLowerCase());
  await page.getByLabel('Your surname').fill('Somebody Else');
  await page.getByLabel('Your email address').fill(`${code}@example.org`);
  await page.getByLabel('Choose a password').fill('two clubs forcing');
  await page.getByRole('button', { name: 'Claim my page' }).click();
  await expect(page.locator('main').getByRole('alert')).toContainText("don't go together");
  await page.getByLabel('Your surname').fill(name.slice(name.indexOf(' ') + 1));
  await page.getByRole('button', { name: 'Claim my page' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);

  await page.goto(`/partners?club=${HOME}&day=2`);
  await expectAccessible(page);
  await page
    .getByRole('link', { name: /^Write to/ })
    .first()
    .click();
  await page.getByLabel('Your message').fill('Tuesday, <b>at seven</b>?');
  await page.getByRole('button', { name: 'Send' }).click();
  await expect(page.getByRole('status')).toContainText('Sent');

  await signInAs(page, 'player', '/me');
  await page.getByRole('link', { name: `${name} has written to you` }).click();
  await expect(page.getByText('Tuesday, <b>at seven</b>?')).toBeVisible();
  await expect(page.locator('main')).not.toContainText('@');
  await expectAccessible(page);
});
