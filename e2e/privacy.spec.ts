import type { Page } from '@playwright/test';
import { canReadPdfs, pdfPages } from '@/test/pdf-text';
import { expectUsable } from './support/accessibility';
import { HOME, signInAs } from './support/demo';
import { expect, test } from './support/test';

async function choose(page: Page, choice: RegExp) {
  await page.goto('/me/privacy');
  await page.getByRole('radio', { name: choice }).check();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('status')).toContainText('Saved');
}

test('going private takes a rating out of every outlet at once', async ({ page, request: visitor }) => {
  test.slow();
  await signInAs(page, 'player', '/me');
  const name = await page.getByRole('heading', { level: 1 }).innerText();
  const [rating = ''] = /\d\d\.\d\d/.exec(await page.getByRole('region', { name: 'Rating' }).innerText()) ?? [];
  const id = (await page.getByRole('link', { name: 'Compare with other' }).getAttribute('href'))?.split('=')[1] ?? '';
  const latest = await page.locator('main a[href^="/events/"]').first().getAttribute('href');
  const event = `/events/${latest?.split(/[/?]/)[2]}`;

  // The whole answer is searched, so a figure that is sent but not drawn counts too.
  const text = async (path: string) => (await visitor.get(path)).text();
  const q = encodeURIComponent(name);
  const shownIn = async () => {
    const shown = [];
    for (const path of [`/search?q=${q}`, `/ratings?q=${q}`, `/ratings/csv?q=${q}`, `/compare?player=${id}`]) {
      shown.push((await text(path)).includes(rating));
    }
    for (const path of ['/ratings/csv', `/clubs/${HOME}/ladder`, `/embed/ladder/${HOME}`]) {
      shown.push((await text(path)).includes(id));
    }
    shown.push(/National rank|Graph of ratings|Impact/.test(await text(`/players/${id}`)));
    shown.push(/Expected/.test(await text(`/players/${id}/results`)));
    const ownRow = (await text(event)).split('</tr>').find((row) => row.includes(`${id}">`));
    expect(ownRow).toContain(name);
    shown.push(/\d\.\d\d<\/span><\/td>$/.test(ownRow ?? ''));
    if (canReadPdfs) {
      const pdf = await (await visitor.get(`/clubs/${HOME}/pdf?section=ladder`)).body();
      shown.push(pdfPages(pdf).join().includes(name));
    }
    return shown;
  };

  expect(await shownIn()).not.toContain(false);
  try {
    await choose(page, /^Private/);
    await expect(page.getByText('could estimate your rating')).toBeVisible();
    expect(await shownIn()).not.toContain(true);
    await page.goto('/me');
    await expect(page.getByRole('region', { name: 'Rating' })).toContainText(rating);
  } finally {
    await choose(page, /^The national default/);
  }
});

test('a members-only rating is on a member’s screen, and on nothing that they print', async ({ page }) => {
  await signInAs(page, 'player', '/me');
  const name = await page.getByRole('heading', { level: 1 }).innerText();
  const event = (await page.locator('main a[href^="/events/"]').first().getAttribute('href')) ?? '';
  const row = page.getByRole('row', { name });
  try {
    await choose(page, /^Members only/);
    await page.goto(`/clubs/${HOME}/ladder`);
    await expect(row).toHaveCount(1);
    await expectUsable(page);
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('table')).toHaveCount(1);
    await expect(row).toHaveCount(0);
    await page.goto(event);
    await expect(row.first()).not.toContainText(/[+−]\d\.\d\d/);
    await page.emulateMedia({ media: null });
    await expect(row.first()).toContainText(/[+−]?\d\.\d\d.*[+−]\d\.\d\d/);
    if (canReadPdfs) {
      const pdf = await (await page.request.get(`/clubs/${HOME}/pdf?section=ladder`)).body();
      expect(pdfPages(pdf).join()).toContain('Ratings at');
      expect(pdfPages(pdf).join()).not.toContain(name);
    }
  } finally {
    await page.emulateMedia({ media: null });
    await choose(page, /^The national default/);
  }
});
