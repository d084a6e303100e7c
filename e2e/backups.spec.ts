import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readBackup } from '@/db/backup/read';
import { temporaryFolder } from '@/test/processes';
import { expectAccessible, expectFitsPhone } from './support/accessibility';
import { signInAs } from './support/demo';
import { expect, test } from './support/test';

test('the national administrator downloads a whole backup', async ({ page }) => {
  await signInAs(page, 'national', '/centre/backups');
  await expectAccessible(page);
  await expectFitsPhone(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download a backup' }).click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^overtrick-[\d-]+\.otbackup$/);

  const tables = [];
  for await (const item of (await readBackup(await download.path())).items)
    if ('table' in item) tables.push(item.table);
  expect(tables).toEqual(expect.arrayContaining(['people', 'entries', 'uploads']));
});

test('a second folder gets a backup at once, and a missing one is reported', async ({ page }) => {
  const folder = temporaryFolder();
  await signInAs(page, 'national', '/centre/backups');
  const name = async (path: string) => {
    await page.getByLabel('Copy every backup to this folder').fill(path);
    await page.getByRole('button', { name: 'Save, and copy now' }).click();
  };
  await name(join(folder, 'unplugged'));
  await expect(page.getByText('That folder is not there')).toBeVisible({ timeout: 60_000 });
  await name(folder);
  await expect(page.getByText('A backup is there now')).toBeVisible({ timeout: 60_000 });
  await expect(page.getByText('a moment ago')).toHaveCount(2);
  expect(readdirSync(folder)).toContainEqual(expect.stringMatching(/\.otbackup$/));
  await name('');
  await expect(page.getByText('There is no second folder now')).toBeVisible();
});

test('a club administrator may neither see nor download backups', async ({ page }) => {
  await signInAs(page, 'administrator');
  for (const path of ['/centre/backups', '/centre/backups/download', '/centre/backups/key'])
    expect((await page.request.get(path)).status()).toBe(403);
});
