import type { Page } from '@playwright/test';
import { DESKTOP } from '@/playwright.config';
import { expectAccessible, expectFitsPhone, expectReadable, PHONE } from './support/accessibility';
import { crawl, isPrivate, linksOn, missedPages, publicStarts, type Reached, swissTeams } from './support/crawl';
import { type DemoRole, HOME, NEIGHBOUR, sample, signInAs } from './support/demo';
import { ROUTES, type Route } from './support/routes';
import { expect, test } from './support/test';

const views = [
  { name: 'on a desktop', size: DESKTOP, colorScheme: 'light' as const, check: expectAccessible },
  { name: 'in the dark', size: DESKTOP, colorScheme: 'dark' as const, check: expectReadable },
  // A desktop at 200% is 640 px wide, so this is the harder case of the two.
  { name: 'on a phone', size: PHONE, colorScheme: 'dark' as const, check: expectFitsPhone },
];

async function inspect(page: Page, address: string) {
  expect.soft((await page.goto(address))?.status(), address).toBe(200);
  expect.soft(await page.evaluate(() => document.querySelectorAll('h1').length), `one h1 on ${address}`).toBe(1);
  // Each change of view draws the page again, so a page begins with the view that the last one ended in.
  for (const { name, size, colorScheme, check } of views.reverse()) {
    await Promise.all([page.setViewportSize(size), page.emulateMedia({ colorScheme })]);
    await check(page).catch((error) => expect.soft(String(error), `${address} ${name}`).toBe(''));
  }
}

async function expectRefusals(page: Page, reached: Reached) {
  await page.context().clearCookies();
  const statuses = async (routes: Route[], change = (address: string) => address) => {
    const answers: Record<string, string> = {};
    for (const route of routes) {
      const invented = route.pattern
        .replace('[club]', HOME)
        .replace(/\[\w+\]/g, '0b9f6f6e-6f0e-4d0a-9d55-3f1c2a7b8c90');
      const response = await page.request.get(change(reached.get(route) ?? invented), { maxRedirects: 0 });
      answers[route.pattern] = `${response.status()} ${response.headers().location?.split('?')[0] ?? ''}`.trim();
    }
    return answers;
  };
  const others = (answers: Record<string, string>, wanted: string) =>
    Object.entries(answers).filter(([, answer]) => answer !== wanted);
  const under = (start: string) => ROUTES.filter(({ pattern }) => pattern.startsWith(start));

  expect
    .soft(others(await statuses(ROUTES.filter(({ pattern }) => isPrivate(pattern))), '307 /sign-in'), 'a visitor')
    .toEqual([]);
  const organisers = ['/league/new', '/league/[league]', '/league/[league]/fixtures', '/league/[league]/settings'];
  const refused: [DemoRole, Route[]][] = [
    ['player', [...under('/club/[club]'), ...under('/centre'), ...under('/league/')]],
    [
      'captain',
      [...under('/club/[club]'), ...under('/centre'), ...ROUTES.filter(({ pattern }) => organisers.includes(pattern))],
    ],
    [
      'director',
      [...under('/centre'), ...['members', 'logins', 'tokens'].flatMap((part) => under(`/club/[club]/${part}`))],
    ],
    ['neighbour', [...under('/club/[club]'), ...under('/centre'), ...under('/league/[league]')]],
  ];
  for (const [role, routes] of refused) {
    await signInAs(page, role, null);
    expect.soft(others(await statuses(routes), '403'), role).toEqual([]);
  }
  const withOurRows = under('/club/[club]').filter((route) => /\/[0-9a-f-]{36}/.test(reached.get(route) ?? ''));
  expect(withOurRows.length).toBeGreaterThan(10);
  const throughTheirClub = await statuses(withOurRows, (address) => address.replace(HOME, NEIGHBOUR));
  expect(others(throughTheirClub, '404'), 'our rows, asked for as their own club’s').toEqual([]);
}

// One test, because each step needs to know which pages the steps before it reached.
test('every page is linked to, accessible, fits a phone, and is refused to whoever it is not for', async ({ page }) => {
  test.setTimeout(1_800_000);
  const reached: Reached = new Map();
  const inspectFrom = (starts: string[], follow = (_link: string) => true) =>
    crawl(reached, starts, async (address, route) => {
      if (!route.page) {
        expect.soft((await page.request.get(address)).status(), address).toBe(200);
        return [];
      }
      await inspect(page, address);
      return (await linksOn(page)).filter(follow);
    }).then(() => page.setViewportSize(DESKTOP));

  await test.step('as a visitor', async () => {
    await page.goto('/');
    const player = await page.locator('main a[href^="/players/"]').first().getAttribute('href');
    const starts = [...(await publicStarts(page)), `/compare?player=${player?.split('/')[2]}`];
    await inspectFrom(starts, (link) => !isPrivate(link));
  });

  await test.step('as a player', async () => {
    await signInAs(page, 'player', null);
    await inspectFrom(['/me', '/', '/partners', '/claim', `/clubs/${HOME}`]);
  });

  await test.step('as a director', async () => {
    await signInAs(page, 'director');
    await page.getByLabel('Drop a results file here').setInputFiles(sample('untidyPairs'));
    await page.waitForURL(/\/events\//);
    const draft = new URL(page.url()).pathname;
    await page.goto(`/club/${HOME}/events`);
    const links = await linksOn(page);
    const finalized = links.findLast((link) => /\/events\/[0-9a-f-]{36}$/.test(link));
    const teams = `/club/${HOME}${await swissTeams(page)}`;
    await inspectFrom([draft, `${draft}/add-session`, finalized ?? '', teams, `/club/${HOME}`]);
    await page.goto(`${draft}/discard`);
    await page.getByRole('button', { name: /^Delete/ }).click();
    await expect(page).not.toHaveURL(/discard/);
  });

  await test.step('as a league’s captain', async () => {
    await signInAs(page, 'captain');
    await expect(page.getByRole('heading', { name: 'Your fixtures' })).toBeVisible();
    await inspectFrom(['/league']);
  });

  await test.step('as the club’s administrator', async () => {
    await signInAs(page, 'administrator');
    const withMoreLinks = ['settings', 'scorer', 'sessions', 'matches', 'matches/settings'];
    await inspectFrom([...withMoreLinks.map((path) => `/club/${HOME}/${path}`), '/league']);
  });

  await test.step('as the national administrator', async () => {
    await signInAs(page, 'national', null);
    await inspectFrom(['/centre', '/centre/players?q=a']);
  });

  expect.soft(missedPages(reached), 'pages that no link leads to').toEqual([]);
  await test.step('every private page and download is refused to others', () => expectRefusals(page, reached));
});
