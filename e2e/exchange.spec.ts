import { readFile } from 'node:fs/promises';
import type { Browser, Page } from '@playwright/test';
import Papa from 'papaparse';
import { addMonths, dayIn, monthOf } from '@/lib/core/calendar';
import { showMonth } from '@/lib/core/display';
import { writeCardsMembers } from '@/lib/core/formats/cards/write';
import { inventedName } from '@/lib/demo/names';
import { startMailServer } from '@/test/mail-server';
import { eventually, overtrick, type RunningPortal, temporaryFolder } from '@/test/processes';
import { expectAccessible, expectFitsPhone } from './support/accessibility';
import { expect, test } from './support/test';

const MONTHS = [-3, -2, -1].map((back) => addMonths(monthOf(dayIn('UTC', new Date())), back));
const MEMBERS = Array.from({ length: 12 }, (_, index) => ({
  ...inventedName(index),
  nationalNumber: String(7001 + index) as string | null,
  clubNumber: String(501 + index),
}));
const NEW_MEMBER = { ...inventedName(40), nationalNumber: null, clubNumber: '599' };
const PERCENTS = [62.5, 56, 51.25, 48.75, 44, 37.5];

const upload = (name: string, content: string | Buffer) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(content),
});
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

/** Partners change from one evening to the next. Players are named by club number. */
function evening(index: number) {
  const seats = MEMBERS.map((_, seat) => MEMBERS[(seat * [1, 5, 7][index % 3]! + index) % 12]!.clubNumber);
  if (index >= 2) seats[3] = NEW_MEMBER.clubNumber;
  const rows = PERCENTS.map((_, pair) => {
    const score = PERCENTS[(pair + index) % 6]!;
    return `${seats[2 * pair]},${seats[2 * pair + 1]},${score},${score},,,,,${pair + 1},,${(pair >> 1) + 1},${pair % 2 ? 'E' : 'N'},1`;
  });
  return upload(`${MONTHS[index >> 1]}-1${index % 2}.csv`, rows.join('\r\n'));
}

async function setUp(browser: Browser, portal: RunningPortal, email: string) {
  const page = await browser.newPage({ baseURL: portal.url });
  page.on('request', (request) => expect(request.url()).toMatch(new RegExp(`^(blob:|data:|${portal.url}/)`)));
  await page.goto(/\/welcome\/[\w-]+/.exec(portal.stdout())![0]);
  await page.getByLabel('Name of your federation').fill('Test Union');
  await page.getByLabel('Time zone').selectOption('UTC');
  await page.getByLabel('Your name').fill('Test Administrator');
  await page.getByLabel('Your email address').fill(email);
  await page.getByLabel('Choose a password').fill('queen of hearts');
  await press(page, 'Set up the portal');
  await page.waitForURL('/centre/moving-in');
  return page;
}

async function setUpCentre(browser: Browser, portal: RunningPortal) {
  const page = await setUp(browser, portal, 'centre@example.org');
  await page.goto('/centre/rating-settings');
  await page.locator('[name=ratedSessions]').fill('2');
  await page.locator('[name=publishing][value=approval]').check();
  await press(page, 'Save');
  await expect(page.getByRole('status')).toBeVisible();
  await page.goto('/centre/clubs/new');
  await page.getByLabel('Name of the club').fill('Wrenbury');
  await press(page, 'Add the club');
  await expect(page.getByText('Wrenbury is added')).toBeVisible();
  return page;
}

/** Two evenings in the first month and one in each after it, when a new member has joined. */
async function playMonth(page: Page, month: number) {
  const drop = async (file: ReturnType<typeof upload>) => {
    await page.goto('/club/wrenbury');
    await page.getByLabel('Drop a results file here').setInputFiles(file);
  };
  if (month < 2) {
    await drop(upload('members.csv', writeCardsMembers(month === 0 ? MEMBERS : [...MEMBERS, NEW_MEMBER])));
    await press(page, 'Save the members');
    await expect(page.getByText(/(people|person) joined/)).toBeVisible();
  }
  for (const index of month === 0 ? [0, 1] : [2 * month]) {
    await drop(evening(index));
    await page.getByLabel(/^Boards/).fill('24');
    await press(page, 'Finalize and print');
    await expect(page.getByText('Finalized. The results are public')).toBeVisible();
  }
}

async function ratings(page: Page) {
  const csv = await (await page.request.get('/ratings/csv?sort=name')).text();
  return Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data.map((row) =>
    Object.entries(row).filter(([column]) => ['player', 'rating', 'sd', 'sessions', 'status'].includes(column)),
  );
}

test('three months on a club’s own computer reach the centre, and its ratings come back', async ({
  browser,
  startPortal,
}) => {
  test.setTimeout(600_000);
  const mail = await startMailServer();
  const env = { SMTP_URL: mail.url, MAIL_FROM: 'overtrick@example.org' };
  const data = temporaryFolder();
  const [centre, club] = await Promise.all([
    startPortal({ data, env }).then((portal) => setUpCentre(browser, portal)),
    // Its forms must work, and lead on, at another address than its own.
    startPortal({ env: { ...env, BASE_URL: 'https://club.example.org' } }).then((portal) =>
      setUp(browser, portal, 'director@example.org'),
    ),
  ]);
  const nextMailTo = async (address: string) => {
    const at =
      (await eventually(() => mail.received.findIndex(({ recipients }) => recipients.includes(address)) + 1)) - 1;
    const [attachment] = mail.received.splice(at, 1)[0]!.attachments;
    return upload(attachment!.filename!, attachment!.content);
  };
  const mailResults = async () => {
    await club.goto('/club/wrenbury/exchange');
    await press(club, 'Email it from here');
    return nextMailTo('centre@example.org');
  };
  const publish = async (month: number) => {
    expect((await overtrick(['month-end', '--publish', '--through', MONTHS[month]!, '--data', data])).code).toBe(0);
  };

  await test.step('the club gets its key', async () => {
    await centre.goto('/centre/exchange/wrenbury');
    await press(centre, 'Make a key');
    const saving = centre.waitForEvent('download');
    await centre.getByRole('link', { name: /^Save overtrick-key/ }).click();
    const key = upload('key.json', await readFile(await (await saving).path()));
    await centre.getByLabel('The club’s email address').fill('director@example.org');
    await press(centre, 'Save the addresses');
    await expect(centre.getByText('Saved.')).toBeVisible();
    await expectAccessible(centre);
    await club.getByRole('link', { name: 'put in its key file' }).click();
    await club.getByLabel(/^Drop the key file/).setInputFiles(key);
    await press(club, 'Stop it doing so by itself');
    await expect(club.getByText('It waits for you')).toBeVisible();
    await expectAccessible(club);
    await expectFitsPhone(club);
  });

  await test.step('the first month goes by email, both ways', async () => {
    await playMonth(club, 0);
    const results = await mailResults();
    await centre.goto('/centre/exchange');
    await centre.getByLabel(/^Drop the clubs’ results/).setInputFiles([results, results]);
    await expect(centre.getByText('is in: 2 new events')).toBeVisible();
    await expect(centre.getByText('has been taken already')).toBeVisible();
    await publish(0);
    await club.getByLabel(/^Drop the centre’s update/).setInputFiles(await nextMailTo('director@example.org'));
    await expect(club.getByRole('status').filter({ hasText: 'The ratings are here' })).toContainText(
      showMonth(MONTHS[0]!),
    );
    expect(await ratings(club)).toHaveLength(12);
    expect(await ratings(club)).toEqual(await ratings(centre));
  });

  await test.step('the second month’s file is lost in the post', async () => {
    await playMonth(club, 1);
    await mailResults();
    await publish(1);
    expect(await ratings(centre)).toHaveLength(12);
  });

  await test.step('in the third the club has internet for a moment', async () => {
    await playMonth(club, 2);
    await club.goto('/club/wrenbury/exchange');
    await press(club, 'Send and fetch now');
    await expect(club.getByRole('status')).toContainText('The centre has every finalized event');
    await publish(2);
    await press(club, 'Send and fetch now');
    await expect(club.getByRole('status')).toContainText(showMonth(MONTHS[2]!));
  });

  const expected = await ratings(centre);
  expect(expected).toHaveLength(13);
  expect(JSON.stringify(expected)).toContain(NEW_MEMBER.surname);
  expect(await ratings(club)).toEqual(expected);
  await Promise.all([centre.close(), club.close(), mail.close()]);
});
