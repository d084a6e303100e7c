import type { Locator } from '@playwright/test';
import { signInAs } from './support/demo';
import { expect, test } from './support/test';

test.use({ javaScriptEnabled: false });

/** In hundredths: the average, each part, and the score. */
async function figuresIn(ledger: Locator) {
  const texts = await ledger.locator('dt + dd').allInnerTexts();
  return texts.map((text) => Math.round(100 * Number.parseFloat(text.replace('−', '-'))));
}

test('a player reads their evening, says where they sat, and follows a figure to its boards', async ({ page }) => {
  const expectToAddUp = async () => {
    const figures = await figuresIn(page.locator('dl[aria-label]').first());
    expect(figures.length).toBeGreaterThan(5);
    expect(figures.pop()).toBe(figures.reduce((sum, figure) => sum + figure));
  };
  await signInAs(page, 'player', '/');
  await page.getByRole('link', { name: 'See my evening' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('My evening');
  await page.goto('/me');
  await page.getByRole('link', { name: 'Board by board' }).first().click();
  await expect(page.locator('main')).not.toContainText(/I took|Partner took/);
  await expectToAddUp();

  await page.getByLabel('Use my answer whenever I play with').check();
  await page
    .getByRole('button', { name: /^(North|East)/ })
    .first()
    .click();
  await expect(page.getByRole('status')).toContainText('whenever you play with');
  await expect(page.locator('main')).toContainText(/I took \d/);
  await expectToAddUp();

  await page.getByRole('link', { name: 'The same over time' }).click();
  await expectToAddUp();
  await page.getByRole('link', { name: /My declarer play/ }).click();
  await expect(page.getByRole('main').getByRole('listitem').filter({ hasText: 'They took' })).toHaveCount(0);
  await page
    .getByRole('link', { name: /^Board \d/ })
    .first()
    .click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Board');
});
