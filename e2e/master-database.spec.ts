import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expectUsable } from './support/accessibility';
import { HOME, signInAs } from './support/demo';
import { dropMembers, newcomer } from './support/members';
import { expect, test } from './support/test';

async function save(page: Page) {
  await page.getByRole('button', { name: 'Save the members' }).click();
  await expect(page.getByText('The file is loaded')).toBeVisible();
}

test('a player goes from the national file through a proposal and a merge to erasure', async ({ page }) => {
  test.slow();
  const susan = { ...newcomer('Susan'), homeClub: HOME };
  const name = `Susanna ${susan.surname}`;
  await signInAs(page, 'national', '/centre/players/load');
  await dropMembers(page, [susan]);
  await save(page);
  await expectUsable(page);

  await test.step('a club’s new name waits for the centre', async () => {
    await page.goto(`/club/${HOME}/members/load`);
    await dropMembers(page, [
      { ...susan, firstName: 'Susanna' },
      { ...susan, firstName: 'Sue', nationalNumber: null },
    ]);
    await save(page);
    await page.goto('/centre/players/proposals');
    await expectUsable(page);
    await page.locator('form', { hasText: name }).getByRole('button', { name: 'Accept' }).click();
    await expect(page.getByText('The change is made.')).toBeVisible();
  });

  await test.step('the duplicate is suggested, merged and unmerged', async () => {
    await page.getByRole('link', { name: /^Duplicates/ }).click();
    await page.getByRole('button', { name: 'Look again now' }).click();
    const pair = page.getByRole('article', { name });
    await expect(pair).toContainText('same club');
    await expectUsable(page);
    await pair.getByRole('link', { name: 'Compare and merge' }).click();
    await expect(page.getByRole('row', { name: /^Name/ })).toContainText(`Sue ${susan.surname}`);
    await expectUsable(page);
    await page.getByRole('button', { name: 'Merge the records' }).click();
    await expect(page.getByText('The two records are one.')).toBeVisible();
    await expectUsable(page);
    await page.getByRole('button', { name: 'Undo this merge' }).click();
    await expect(page.getByText('The merge is undone.')).toBeVisible();
  });

  const record = new URL(page.url()).pathname;
  await test.step('the log tells the story', async () => {
    await page.getByRole('link', { name: 'History of changes' }).click();
    await expect(page.getByRole('list', { name: 'Changes' })).toContainText(`from Susan ${susan.surname} to ${name}`);
    await expectUsable(page);
  });

  await test.step('their data is exported, then erased', async () => {
    await page.goto(`${record}/export`);
    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Download the file' }).click();
    expect(JSON.parse(await readFile(await (await download).path(), 'utf8')).records[0].firstName).toBe('Susanna');
    await page.goto(`/club/${HOME}/tools/competitions/new`);
    await page.getByLabel('Name', { exact: true }).fill(`${susan.surname} Salver`);
    await page.getByLabel('First day').fill('2020-01-01');
    await page.getByLabel('Last day').fill('2020-06-30');
    await page.getByRole('button', { name: 'Save the competition' }).click();
    await expect(page.getByRole('link', { name: `${susan.surname} Salver`, exact: true })).toBeVisible();
    await page.goto(`${record}/erase`);
    await page.getByRole('checkbox', { name: `Competition: ${susan.surname} Salver` }).check();
    await page.getByLabel('New name').fill('Winter Salver');
    await expectUsable(page);
    await page.getByLabel('Type their surname').fill(susan.surname);
    await page.getByRole('button', { name: 'Erase this player for good' }).click();
    await expect(page.getByRole('heading', { name: 'Erased player' })).toBeVisible();
    await page.goto(`/centre/audit?search=${susan.nationalNumber}`);
    await expect(page.getByText('No changes found')).toBeVisible();
    await page.goto(`/clubs/${HOME}/competitions`);
    await expect(page.getByRole('link', { name: 'Winter Salver' })).toBeVisible();
  });
});

test('a result is moved to the player who really played', async ({ page }) => {
  const { surname } = newcomer('Cy');
  await signInAs(page, 'national', '/centre/players/new');
  await page.getByLabel('Surname').fill(surname);
  await page.getByRole('button', { name: 'Add the player' }).click();
  await expect(page.getByText('0 sessions')).toBeVisible();
  const record = new URL(page.url()).pathname;

  await page.goto('/ratings');
  const rated = await page.locator('tbody a[href^="/players/"]').first().getAttribute('href');
  await page.goto(`/centre${rated}/results`);
  await page.getByRole('group').getByRole('checkbox', { disabled: false }).last().check();
  await page.getByRole('combobox').pressSequentially(surname);
  await page.getByRole('option', { name: surname }).click();
  await page.getByLabel('Reason').fill('The scorer typed the wrong number');
  await expectUsable(page);
  await page.getByRole('button', { name: 'Move the results' }).click();
  await expect(page.getByText('The results are moved.')).toBeVisible();
  await page.goto(record);
  await expect(page.getByText('1 session', { exact: true })).toBeVisible();
});
