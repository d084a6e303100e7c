import { readFile } from 'node:fs/promises';
import { addDays, dayIn } from '@/lib/core/calendar';
import { showShortDay } from '@/lib/core/display';
import { expectUsable } from './support/accessibility';
import { NEIGHBOUR, signInAs } from './support/demo';
import { expect, test } from './support/test';

// Within the demonstration's three years: anything earlier would leave past lists due for the specs that follow.
const weeksAgo = (weeks: number) => addDays(dayIn('UTC', new Date()), -7 * weeks);

const DESK = `/club/${NEIGHBOUR}`;
const FIRST = ['Ada', 'Boris', 'Cleo', 'Dirk', 'Edda', 'Fritz', 'Gwen', 'Hugo', 'Ines', 'Jarl', 'Kira', 'Lev'];
const LAST = [
  'Quarrel',
  'Zimbel',
  'Yaxworth',
  'Wumbrey',
  'Vexley',
  'Uffcott',
  'Tozzer',
  'Snodwick',
  'Ruxton',
  'Pludd',
  'Oxhey',
  'Nuzum',
];
const nameOf = (index: number) => `${FIRST[index]} ${LAST[index]}`;
const fileOf = (name: string, text: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

function spreadsheet(name: string, percents: number[]) {
  const rows = percents.map((percent, pair) => `${nameOf(2 * pair)};${nameOf(2 * pair + 1)};${percent}`);
  return fileOf(name, ['Spiller A;Spiller B;Prosent', ...rows].join('\r\n'));
}

function travellers() {
  const pairs = [62.5, 37.5, 50, 0, 62.5, 87.5].map((percent, at) => {
    const players = [2 * at, 2 * at + 1].map((index) => `<PLAYER><PLAYER_NAME>${nameOf(index)}</PLAYER_NAME></PLAYER>`);
    return `<PAIR><PAIR_NUMBER>${at + 1}</PAIR_NUMBER><PERCENTAGE>${percent}</PERCENTAGE>${players.join('')}</PAIR>`;
  });
  const boards = [
    ['1 4 450', '2 5 420', '3 6 -50'],
    ['1 5 110', '2 6 110', '3 4 140'],
  ].map((tables, at) => {
    const lines = tables.map((table) =>
      table.replace(
        /(.) (.) (.*)/,
        '<TRAVELLER_LINE><NS_PAIR_NUMBER>$1</NS_PAIR_NUMBER><EW_PAIR_NUMBER>$2</EW_PAIR_NUMBER><SCORE>$3</SCORE></TRAVELLER_LINE>',
      ),
    );
    return `<BOARD><BOARD_NUMBER>${at + 1}</BOARD_NUMBER>${lines.join('')}</BOARD>`;
  });
  const event = `<DATE>13/01/2021</DATE><PARTICIPANTS>${pairs.join('')}</PARTICIPANTS>${boards.join('')}`;
  return fileOf('boards.xml', `<USEBIO Version="1.2"><EVENT EVENT_TYPE="MP_PAIRS">${event}</EVENT></USEBIO>`);
}

test('a director maps a spreadsheet once, then loads many like it and finalizes them together', async ({ page }) => {
  await signInAs(page, 'neighbour', DESK);
  await page
    .getByLabel('Drop a results file here')
    .setInputFiles(spreadsheet(`${weeksAgo(30)}.csv`, [61, 55, 52, 48, 44, 40]));
  await expect(page.getByRole('heading', { name: 'Say what the columns hold' })).toBeVisible();
  await expect(page.getByRole('cell', { name: 'Ada Quarrel & Boris Zimbel' })).toBeVisible();
  await page.getByLabel('Prosent').selectOption('');
  await expect(page.getByText('Say which column holds the total score')).toBeVisible();
  await page.getByLabel('Prosent').selectOption('Percentage');
  await expectUsable(page);
  await page.getByRole('button', { name: 'Save the layout' }).click();
  await expect(page).toHaveURL(/\/events\/[\da-f-]{36}/);

  await page.goto(DESK);
  await page
    .getByLabel('Drop a results file here')
    .setInputFiles([
      spreadsheet(`${weeksAgo(29)}.csv`, [35, 64, 43, 59, 54, 45]),
      spreadsheet('undated.csv', [50, 38, 66, 36, 47, 63]),
      fileOf('notes.txt', 'Bring biscuits'),
    ]);
  await expect(page.getByRole('row', { name: /notes.txt/ })).toContainText('Could not be read');
  await expectUsable(page);
  await page.getByLabel('Date of undated.csv').fill(weeksAgo(28));
  await page.getByRole('button', { name: 'Use these answers' }).click();
  await expect(page.getByRole('row', { name: /undated.csv/ })).toContainText(showShortDay(weeksAgo(28)));
  await page.getByRole('button', { name: 'Finalize them' }).click();
  await expect(page.getByRole('row', { name: /Finalized/ })).toHaveCount(2);
});

test('a director reads the travellers, corrects a board, and exports the event', async ({ page }) => {
  await signInAs(page, 'neighbour', DESK);
  await page.getByLabel('Drop a results file here').setInputFiles(travellers());
  await page.getByRole('link', { name: 'Travellers and scorecards' }).click();
  await expect(page.getByRole('heading', { name: 'Travellers' })).toBeVisible();
  await expectUsable(page);
  await page.getByRole('row', { name: /450/ }).getByRole('link', { name: 'Correct' }).click();
  await page.getByLabel("North-South's score").fill('-100');
  await expectUsable(page);
  await page.getByRole('button', { name: 'Save and rescore' }).click();
  await expect(page.getByText('The board is corrected')).toBeVisible();

  await page.getByRole('link', { name: 'Scorecards' }).click();
  await page
    .getByRole('link', { name: /Ada Quarrel & Boris Zimbel$/ })
    .last()
    .click();
  await expect(page.getByText('12.50%').first()).toBeVisible();
  await expectUsable(page);
  await page.getByRole('link', { name: 'IMP analysis' }).click();
  await expect(page.getByText('datum −50')).toBeVisible();
  await expectUsable(page);

  await page.goto(page.url().replace('/imps', '/export'));
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download USEBIO' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain('<SCORE>-100</SCORE>');
});
