import { TOTP } from 'otpauth';
import { addMonths, dayIn, monthOf } from '@/lib/core/calendar';
import { showMonth } from '@/lib/core/display';
import { startMailServer } from '@/test/mail-server';
import { eventually, freePort, overtrick, temporaryFolder } from '@/test/processes';
import { expectAccessible, expectUsable } from './support/accessibility';
import { signInWith } from './support/demo';
import { startProxy } from './support/proxy';
import { expect, test } from './support/test';

const PASSWORD = 'queen of hearts';

const linkIn = (text: string) => /http\S+\/welcome\/[\w-]+/.exec(text)![0];
const monthsAgo = (months: number) => addMonths(monthOf(dayIn('UTC', new Date())), -months);

test('a new portal behind a proxy goes live, gets its mail working and guards its login', async ({
  page,
  context,
  browser,
  startPortal,
}) => {
  const mail = await startMailServer();
  const data = temporaryFolder();
  const port = await freePort();
  const proxy = await startProxy(port);
  const env = { SMTP_URL: mail.url, MAIL_FROM: 'ratings@example.org', BASE_URL: proxy.url };
  const portal = { ...(await startPortal({ data, port, env })), url: proxy.url };
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const load = async (date: string) => {
    const rows = [58, 52, 47, 43].map((percent, pair) => `Fenby,${date},1,24,61${pair}01,61${pair}02,${percent}`);
    const buffer = Buffer.from(['club,date,session_id,boards,player1,player2,percent', ...rows].join('\n'));
    await page.goto(`${portal.url}/centre/past`);
    await page
      .getByLabel('Drop a history file here')
      .setInputFiles({ name: `${date}.csv`, mimeType: 'text/csv', buffer });
    await press('Load 1 session');
    await expect(page.getByText(`${date}.csv added 1 session`)).toBeVisible();
  };
  await page.goto(linkIn(portal.stdout()));
  await page.getByLabel('Name of your federation').fill('Test Union');
  await page.getByLabel('Time zone').selectOption('UTC');
  await page.getByLabel('Your name').fill('Test Administrator');
  await page.getByLabel('Your email address').fill('centre@example.org');
  await page.getByLabel('Choose a password').fill('short');
  await press('Set up the portal');
  await expect(page.getByRole('link', { name: /at least 10 characters/ })).toBeVisible();
  await expect(page.getByLabel('Your name')).toHaveValue('Test Administrator');
  await expectAccessible(page);
  await page.getByLabel('Choose a password').fill(PASSWORD);
  await press('Set up the portal');
  await page.waitForURL(`${proxy.url}/centre/moving-in`);
  await page.getByRole('link', { name: 'Add a club' }).click();
  await expect(page.getByLabel('Name of the club')).toBeVisible();

  await test.step('it moves in by its checklist, and makes its lists again when older results arrive', async () => {
    await load(`${monthsAgo(2)}-10`);
    await page.getByRole('link', { name: 'carry on moving in' }).click();
    await press('Make 8 members');
    await expect(page.getByText('8 members. Clubs with their own list: 1 of 1.')).toBeVisible();
    await expectUsable(page);
    await press('Preview today’s list');
    await expect(page.getByText('Nobody is rated yet')).toBeVisible();
    await expectUsable(page);
    await press('Go live');
    await expect(page.getByText('The portal is live.')).toBeVisible();
    await page.goto(`${portal.url}/centre`);
    await expect(page.getByRole('heading', { name: 'The lists are up to date' })).toBeVisible();

    await load(`${monthsAgo(2)}-03`);
    await page.getByRole('link', { name: 'month end', exact: true }).click();
    await expect(page.getByText(`the list for ${showMonth(monthsAgo(1))} will be made again`)).toBeVisible();
    await press('Publish all 2 without a trial');
    await expect(page.getByRole('heading', { name: 'The lists are up to date' })).toBeVisible();
    await page.goto(`${portal.url}/lists`);
    await expect(
      page
        .getByRole('row', { name: showMonth(monthsAgo(1)) })
        .getByRole('cell')
        .last(),
    ).toHaveText('2');
  });

  await test.step('the centre sees that mail fails, an address is changed, and signing out ends the cookie', async () => {
    mail.answer = '550 5.7.1 Relaying denied';
    await page.goto(`${portal.url}/centre/mail`);
    await press('Send me a test email');
    await expect(page.getByText(/The test was not sent.*Relaying denied/)).toBeVisible();
    await page.goto(`${portal.url}/centre/clubs`);
    await page.getByRole('link', { name: 'See what is wrong' }).click();
    await expect(page.locator('code')).toContainText('Relaying denied');
    await expectAccessible(page);
    mail.answer = null;
    await press('Send me a test email');
    await expect(page.getByText('Email is not getting through')).toHaveCount(0);

    await page.goto(`${portal.url}/account`);
    await page.getByRole('link', { name: 'Change my email address' }).click();
    await page.getByLabel('New email address').fill('new@example.org');
    await page.getByLabel('Your password').fill(PASSWORD);
    await press('Change my address');
    await expect(page.getByText('Nothing changes until you open it.')).toBeVisible();
    await expectAccessible(page);
    const letter = await eventually(() =>
      mail.received.find(({ recipients }) => recipients.includes('new@example.org')),
    );

    const copied = await context.cookies();
    await page.goto(`${portal.url}/account`);
    await press('Sign out');
    await page.waitForURL(`${portal.url}/`);
    await context.addCookies(copied);
    await page.goto(`${portal.url}/account`);
    await expect(page).toHaveURL(/\/sign-in/);

    await page.goto(linkIn(letter.text ?? ''));
    await page.getByLabel('Your password for this site').fill(PASSWORD);
    await press('Yes, this is my address');
    await expect(page.getByText('Your address is confirmed.')).toBeVisible();
    await expect(page.getByText('You sign in with new@example.org.')).toBeVisible();
  });

  await test.step('authenticator codes, then a lost phone', async () => {
    await page.goto(`${portal.url}/account/codes`);
    const totp = new TOTP({ secret: (await page.locator('code').innerText()).replaceAll(' ', '') });
    await page.getByLabel('Code from your app').fill(totp.generate());
    await page.getByLabel('Your password').fill(PASSWORD);
    await press('Turn codes on');
    await expect(page.getByRole('link', { name: 'Turn codes off' })).toBeVisible();
    await signInWith(page, 'new@example.org', PASSWORD, portal.url);
    await page.getByLabel('Code from your app').fill(totp.generate({ timestamp: Date.now() + 30_000 }));
    await press('Sign in');
    await expect(page).toHaveURL(/\/centre/);

    const { stdout } = await overtrick(['reset-admin', '--data', data], env);
    const elsewhere = await browser.newPage();
    await elsewhere.goto(linkIn(stdout));
    await elsewhere.getByLabel('New password').fill('knave of diamonds');
    await elsewhere.getByRole('button', { name: 'Save my password' }).click();
    await expect(elsewhere.getByRole('link', { name: 'Turn codes on' })).toBeVisible();
    await page.reload();
    await expect(page).toHaveURL(/\/sign-in/);
    await elsewhere.close();
  });
  proxy.close();
  await mail.close();
});
