import { readBackup } from '@/db/backup/read';
import { expectAccessible, expectFitsPhone } from './support/accessibility';
import { signInAs } from './support/demo';
import { expect, test } from './support/test';

test('the national administrator downloads a whole backup', async ({ page }) => {
  await signInAs(page, 'national');
  await page.goto('/centre/backups');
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

test('a club administrator may neither see nor download backups', async ({ page }) => {
  await signInAs(page, 'administrator');
  for (const path of ['/centre/backups', '/centre/backups/download'])
    expect((await page.request.get(path)).status()).toBe(403);
});
