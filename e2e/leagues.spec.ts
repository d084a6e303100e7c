import { MATCH_BOARDS, MATCH_HEADING, matchFile } from '@/test/match-files';
import { expectAccessible } from './support/accessibility';
import { signInAs } from './support/demo';
import { expect, test } from './support/test';

test('an organiser starts a league, and its captains enter and confirm a match', async ({ page, browser }) => {
  await signInAs(page, 'neighbour', '/league/new');
  await page.getByLabel('The league’s name').fill('River League');
  await page.getByLabel('Teams of eight, cross-IMPs').check();
  await page.getByRole('button', { name: 'Start the league' }).click();

  const captains = [];
  for (const team of ['Herons', 'Otters']) {
    await page.getByLabel('The team’s name').fill(team);
    await page.getByLabel('Club', { exact: true }).selectOption({ label: 'Otterwick Bridge Club' });
    await page.getByLabel('The captain’s email address').fill(`${team}@example.org`);
    await page.getByRole('button', { name: 'Add the team' }).click();
    await expect(page.getByText(`pass this link on to ${team.toLowerCase()}@`)).toBeVisible();
    const captain = await browser.newPage();
    await captain.goto(await page.locator('pre').innerText());
    await captain.getByLabel('Your name').fill(`Captain of ${team}`);
    await captain.getByLabel('Choose a password').fill('three no trumps');
    await captain.getByRole('button', { name: 'Create my login' }).click();
    await expect(captain.getByRole('heading', { name: 'Your fixtures' })).toBeVisible();
    captains.push(captain);
  }
  await page.getByRole('link', { name: 'make the fixture list' }).click();
  await page.getByRole('button', { name: 'Make the fixtures' }).click();
  await expect(page.getByText('2 fixtures added.')).toBeVisible();

  const [herons, otters] = captains;
  await otters.reload();
  await otters.getByRole('link', { name: 'Herons v Otters' }).click();
  await otters.getByRole('link', { name: 'Enter the boards, or a file' }).click();
  await expect(otters.getByLabel('Played on')).toBeEnabled();
  const text = matchFile(MATCH_BOARDS, MATCH_HEADING.with(0, ',,,League match away against Herons'));
  await otters
    .getByLabel('Have a file?')
    .setInputFiles({ name: 'match.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
  await expect(otters.getByText('8 IMPs to Herons, 86 to Otters').first()).toBeVisible();
  await otters.getByLabel('Opposing pair 1').fill('Ivory & Juniper');
  await otters.getByRole('button', { name: 'Add that round' }).click();
  await expect(otters.getByRole('group', { name: 'Boards 2–3' }).getByLabel('Clay & Dale played')).toHaveValue('0');
  await otters.getByRole('button', { name: 'Add a substitute' }).first().click();
  await otters.getByLabel('Substitute pair').fill('Amber & Kestrel');
  await expectAccessible(otters);
  await otters.getByRole('button', { name: 'Send the result' }).first().click();
  await expect(otters.getByText('It is for Herons or the organiser to confirm.')).toBeVisible();
  await otters.getByRole('link', { name: 'Who Otters’ pairs are' }).click();
  await otters.getByText('Amber & Brook: not linked').click();
  await otters.getByRole('combobox', { name: 'One player' }).fill('Amberbeck');
  await otters.getByRole('option').first().click();
  await otters.getByRole('button', { name: 'Save the players' }).click();
  await expect(otters.getByText(/^Amber & Brook: \S+ Amberbeck$/)).toBeVisible();

  await herons.reload();
  await herons.getByRole('link', { name: 'Check and confirm' }).click();
  await herons.getByRole('button', { name: 'Confirm this result' }).click();
  await herons.getByRole('link', { name: 'The public page' }).click();
  await expect(herons.getByRole('heading', { name: 'Herons at home against Otters' })).toBeVisible();
  const csv = await herons.request.get(`${herons.url().split('?')[0]}/files/analysis.csv?side=away`);
  expect((await csv.text()).match(/Amber & \w+/g)).toEqual(['Amber & Brook', 'Amber & Kestrel', 'Amber & Kestrel']);
  await herons.getByRole('link', { name: 'River League' }).click();
  await expect(herons.getByRole('row', { name: '1 Otters 1 1 0 0 +78 20' })).toBeVisible();
  await Promise.all(captains.map((captain) => captain.close()));
});
