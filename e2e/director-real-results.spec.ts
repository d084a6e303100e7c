import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import Papa from 'papaparse';
import { signInAs } from './support/demo';
import { expect, test } from './support/test';

const CARDS = fileURLToPath(new URL('../../shared/data/cards', import.meta.url));

test.skip(!existsSync(CARDS), `There are no real results in ${CARDS}.`);

const textOf = (file: string) => readFileSync(resolve(CARDS, file), 'utf8');

// The second club's files refer to players by member number.
for (const club of ['mercercrest', 'la-02']) {
  test(`a real session of ${club} goes from members file to report with the file's percentages`, async ({ page }) => {
    const sessions = Papa.parse<Record<string, string>>(textOf('sessions.csv'), { header: true }).data;
    const { file = '', date, boards = '', winners } = sessions.findLast((session) => session.club === club) ?? {};
    const rows = Papa.parse<string[]>(textOf(file), { skipEmptyLines: true }).data;

    await signInAs(page, 'national', '/centre/clubs/new');
    await page.getByLabel('Name of the club').fill(club);
    await page.getByLabel(/administrator's email/).fill(`${club}@example.org`);
    await page.getByRole('button', { name: 'Add the club' }).click();
    await expect(page.locator('pre')).toBeVisible();
    const drop = async (name: string) => {
      await page.goto(`/club/${club}`);
      await page.getByLabel('Drop a results file here').setInputFiles(resolve(CARDS, name));
    };

    await drop(`${club}/members.csv`);
    await page.getByRole('button', { name: 'Save the members' }).click();
    await expect(page.getByText(/people joined/)).toBeVisible();

    await drop(file);
    await expect(page.getByLabel('Date played')).toHaveValue(date ?? '');
    await expect(page.getByRole('radio', { name: winners === '2' ? /^Two/ : /^One/ })).toBeChecked();
    await expect(page.getByText('Unknown player')).toHaveCount(
      rows.flatMap((row) => row.slice(0, 2)).filter((cell) => !cell).length,
    );
    const event = page.url();
    await page.getByLabel(/^Boards/).fill(boards);
    await page.getByRole('button', { name: 'Finalize and print' }).click();
    await expect(page.getByText('Finalized. The results are public')).toBeVisible();
    const printed = await page.locator('td.wide-only > b').allInnerTexts();
    expect(printed.map(Number).sort()).toEqual(rows.map((row) => Number(row[3])).sort());
    const pdf = await page.request.get(`${event}/report/pdf`);
    expect((await pdf.body()).subarray(0, 5).toString()).toBe('%PDF-');

    // The other specs share this portal, and its ratings.
    await page.goto(`${event}/withdraw`);
    await page.getByLabel('Why is it being withdrawn?').fill('Only a test');
    await page.getByRole('button', { name: 'Withdraw the event' }).click();
    await expect(page.getByRole('button', { name: 'Put it back' })).toBeVisible();
  });
}
