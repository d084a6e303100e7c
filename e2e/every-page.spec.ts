import type { Page } from '@playwright/test';
import { expectAccessible, expectFitsPhone } from './support/accessibility';
import { type DemoRole, HOME, NEIGHBOUR, sample, signInAs } from './support/demo';
import { ROUTES, type Route, routeOf } from './support/routes';
import { expect, test } from './support/test';

test.describe.configure({ mode: 'serial', timeout: 900_000 });

/** The first address met for each route, by following links as each role. */
const reached = new Map<Route, string>();

/** Pages that only a form or a mail leads to. */
const BEHIND_A_FORM = [
  '/centre/past/history/[id]',
  '/centre/past/ratings/[id]',
  '/centre/layouts/new',
  '/claim/[token]',
  '/club/[club]/batches/[id]',
  '/club/[club]/layouts/new',
  '/club/[club]/tools/seeding/seating',
  '/me/messages/[id]',
  '/shared/match/[token]',
  '/unsubscribe/[token]',
  '/welcome/[token]',
];

const soft = (address: string, check: () => Promise<unknown>) =>
  check().catch((error) => expect.soft(String(error), address).toBe(''));

async function inspect(page: Page, address: string) {
  expect.soft((await page.goto(address))?.status(), address).toBe(200);
  expect.soft(await page.locator('h1').count(), `one h1 on ${address}`).toBe(1);
  await soft(address, () => expectAccessible(page));
  await page.emulateMedia({ colorScheme: 'dark' });
  await soft(`${address} in the dark`, () => expectAccessible(page, ['color-contrast']));
  await page.emulateMedia({ colorScheme: 'light' });
  // A desktop at 200% is 640 px wide, so this is the harder case of the two.
  await soft(address, () => expectFitsPhone(page));
}

const linksOn = (page: Page) =>
  page.locator('a[href^="/"]').evaluateAll((all) => all.map((a) => a.getAttribute('href') ?? ''));

async function crawl(page: Page, starts: string[]) {
  const queue = [...starts];
  const opened = new Set<string>();
  for (const address of queue) {
    const route = routeOf(address);
    expect.soft(route, `${address} is a route`).toBeDefined();
    const known = !route || reached.has(route);
    if (!route || opened.has(address) || (known && !starts.includes(address))) continue;
    opened.add(address);
    if (!known) reached.set(route, address);
    if (!route.page) {
      expect.soft((await page.request.get(address)).status(), address).toBe(200);
      continue;
    }
    await inspect(page, address);
    queue.push(...new Set((await linksOn(page)).filter((link) => !queue.includes(link))));
  }
}

const isPrivate = (pattern: string) => /^\/(club|centre|me|account)(\/|$)/.test(pattern);

test('as a player', async ({ page }) => {
  await signInAs(page, 'player');
  await crawl(page, ['/me', '/', '/sign-in', `/clubs/${HOME}`, `/embed/ladder/${HOME}`]);
});

test('as a director, then as the club’s administrator', async ({ page }) => {
  await signInAs(page, 'director');
  await page.getByLabel('Drop a results file here').setInputFiles(sample('untidyPairs'));
  await page.waitForURL(/\/events\//);
  const draft = new URL(page.url()).pathname;
  await page.goto(`/club/${HOME}/events`);
  const links = await linksOn(page);
  const finalized = links.findLast((link) => /\/events\/[0-9a-f-]{36}$/.test(link));
  await crawl(page, [draft, `${draft}/add-session`, finalized ?? '', `/club/${HOME}`]);
  await page.goto(`${draft}/discard`);
  await page.getByRole('button', { name: /^Delete/ }).click();
  await expect(page).not.toHaveURL(/discard/);

  await signInAs(page, 'administrator');
  await crawl(page, [`/club/${HOME}/settings`, `/club/${HOME}/matches`, `/club/${HOME}/matches/settings`]);
});

test('as the national administrator', async ({ page }) => {
  await signInAs(page, 'national');
  await crawl(page, ['/centre', '/centre/players?q=a']);
});

test('every private page and download is refused to whoever it is not for', async ({ page }) => {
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
  const refused: [DemoRole, Route[]][] = [
    ['player', [...under('/club/[club]'), ...under('/centre')]],
    [
      'director',
      [...under('/centre'), ...['members', 'logins', 'tokens'].flatMap((part) => under(`/club/[club]/${part}`))],
    ],
    ['neighbour', [...under('/club/[club]'), ...under('/centre')]],
  ];
  for (const [role, routes] of refused) {
    await signInAs(page, role);
    expect.soft(others(await statuses(routes), '403'), role).toEqual([]);
  }
  const withOurRows = under('/club/[club]').filter((route) => /\/[0-9a-f-]{36}/.test(reached.get(route) ?? ''));
  expect(withOurRows.length).toBeGreaterThan(10);
  const throughTheirClub = await statuses(withOurRows, (address) => address.replace(HOME, NEIGHBOUR));
  expect(others(throughTheirClub, '404'), 'our rows, asked for as their own club’s').toEqual([]);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('every public page shows its heading and something under it', async ({ page }) => {
    for (const [route, address] of reached) {
      if (!route.page || isPrivate(route.pattern)) continue;
      await page.goto(address);
      await expect.soft(page.locator('h1'), address).toBeVisible();
      const [all, heading] = await Promise.all([page.locator('main').innerText(), page.locator('h1').innerText()]);
      expect.soft(all.replace(heading, '').trim(), address).not.toBe('');
    }
  });
});

test('links lead to every page', () => {
  const missed = ROUTES.filter((route) => route.page && !reached.has(route)).map(({ pattern }) => pattern);
  expect(missed.filter((pattern) => !BEHIND_A_FORM.includes(pattern))).toEqual([]);
});
