import { NEIGHBOUR, signInAs } from './support/demo';
import { expect, test } from './support/test';

test('what is typed survives Change, and a colleague who finalizes first', async ({ page, context }) => {
  await signInAs(page, 'neighbour', `/club/${NEIGHBOUR}`);
  const buffer = Buffer.from(
    [1, 2, 3, 4].map((pair) => `,,${40 + 4 * pair},${40 + 4 * pair},,,,,${pair}," ",${pair},"N",1`).join('\n'),
  );
  await page
    .getByLabel('Drop a results file here')
    .setInputFiles({ name: 'undated.csv', mimeType: 'text/csv', buffer });
  await page.getByLabel('Date played').fill('2025-02-03');
  await page.getByLabel('Event name').fill('Candlemas pairs');

  await page.getByRole('link', { name: 'Change pair 1' }).click();
  await page.getByLabel('Player 1', { exact: true }).fill('Una Known');
  await page.getByRole('button', { name: 'Save the changes' }).click();
  await expect(page.getByText('Una Known is not a player we know')).toBeVisible();
  await expect(page.getByLabel('Date played')).toHaveValue('2025-02-03');

  const colleague = await context.newPage();
  await colleague.goto(page.url());
  await expect(colleague.getByLabel('Event name')).toHaveValue('Candlemas pairs');
  await colleague.getByRole('button', { name: 'Finalize and print' }).click();
  await expect(colleague.getByText('3 February 2025').first()).toBeVisible();
  await expect(colleague.getByText('Finalized. The results are public')).toBeVisible();

  await page.getByLabel('Event name').fill('Snowdrop pairs');
  await page.getByRole('button', { name: 'Finalize and print' }).click();
  await expect(page.getByText('Your changes to the details have not been saved')).toBeVisible();
});
