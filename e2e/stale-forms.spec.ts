import { HOME, signInAs } from './support/demo';
import { expect, test } from './support/test';

test('two tabs edit one member, and neither undoes the other unawares', async ({ page, context }) => {
  await signInAs(page, 'administrator', `/club/${HOME}/members`);
  await page.getByRole('table').getByRole('link').last().click();
  await expect(page.getByLabel('Postcode')).toBeVisible();
  const other = await context.newPage();
  await other.goto(page.url());
  const save = (tab: typeof page) => tab.getByRole('button', { name: 'Save', exact: true }).click();

  await other.getByLabel('Postcode').fill('LK1 1AA');
  await other.getByLabel('Phone', { exact: true }).fill('555 0101');
  await save(other);
  await expect(other.getByRole('status').filter({ hasText: 'Saved' })).toBeVisible();

  await page.getByLabel('Phone', { exact: true }).fill('555 0202');
  await save(page);
  await expect(page.getByRole('link', { name: /“555 0101” .*after you began/ })).toBeVisible();
  await expect(page.getByLabel('Phone', { exact: true })).toHaveValue('555 0202');
  await save(page);
  await expect(page.getByLabel('Postcode')).toHaveValue('LK1 1AA');
  await expect(page.getByLabel('Phone', { exact: true })).toHaveValue('555 0202');
});
