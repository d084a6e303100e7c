import { pngOf } from '@/test/pictures';
import { NEIGHBOUR, signInAs } from './support/demo';
import { expect, test } from './support/test';

test('a club lists its sessions in one click, gives a logo, and cancels the night that a player asked for', async ({
  page,
}) => {
  await signInAs(page, 'neighbour');
  await page.getByRole('link', { name: 'Club page' }).click();
  await page.getByRole('heading', { name: /when you play/i }).waitFor();
  const others = page.getByText('Your results show other sessions too');
  if (await others.isVisible()) await others.click();
  await page.getByLabel(/^Starts at/).fill('23:59');
  await page.getByRole('button', { name: 'Put these on the club’s page' }).click();
  await expect(page.getByText(/^Usually \d+ tables, average rating \d\d$/)).toBeVisible();

  await page.getByRole('link', { name: 'Logo and address' }).click();
  const drop = (buffer: Buffer) =>
    page.getByLabel('Drop the club’s logo here').setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer });
  await drop(Buffer.from('Not a picture'));
  await expect(page.locator('main').getByRole('alert')).toContainText('could not be read');
  await drop(pngOf(3000, 1500));
  const logo = page.getByRole('img', { name: 'The club’s logo' });
  await expect(logo).toHaveJSProperty('naturalWidth', 480);
  const served = await page.request.get((await logo.getAttribute('src')) ?? '');
  expect(served.headers()).toMatchObject({
    'content-type': 'image/png',
    'x-content-type-options': 'nosniff',
    'cache-control': 'public, max-age=31536000, immutable',
  });

  await signInAs(page, 'player', `/clubs/${NEIGHBOUR}`);
  await page
    .getByRole('link', { name: /^Find a partner.*23:59/ })
    .first()
    .click();
  await page.getByRole('link', { name: 'Ask for a partner on a date' }).click();
  await page.getByRole('button', { name: 'Ask for a partner' }).click();
  await expect(page.getByRole('heading', { name: 'You are looking for a partner' })).toBeVisible();

  await signInAs(page, 'neighbour', `/club/${NEIGHBOUR}/sessions`);
  await page
    .getByRole('link', { name: /^Cancel or move.*23:59/ })
    .first()
    .click();
  await page.getByRole('radio', { name: 'Cancelled' }).check();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('status')).toContainText('Saved');
  const feed = await (await page.request.get(`/clubs/${NEIGHBOUR}/calendar`)).text();
  expect(feed.match(/STATUS:CANCELLED/g)).toHaveLength(1);

  await signInAs(page, 'player', '/partners');
  await expect(page.getByText('Session cancelled')).toBeVisible();
  await page.getByRole('button', { name: /^Remove Otterwick/ }).click();
  await expect(page.getByText('Session cancelled')).toBeHidden();
});
