import { describe, expect, it } from 'vitest';
import { readStartingRatings } from './read-starting-ratings';

const read = (text: string, encoding: BufferEncoding = 'utf8') => readStartingRatings(Buffer.from(text, encoding));

const CLEAN = [
  { number: '1234', rating: 56.25, sessions: 120 },
  { number: '77', rating: 48, sessions: 9 },
];

describe('a file of starting ratings', () => {
  it('has its faults counted when they are too many to list', async () => {
    const { findings } = await read(`number,rating,sessions\n${'77,480,9\n'.repeat(250)}`);
    expect(findings).toHaveLength(101);
    expect(findings.at(-1).message).toMatch(/^There are 150 more like this: The rating must be/);
  });

  it.each([
    ['clean', 'number,rating,sessions\n1234,56.25,120\n77,48,9\n'],
    ['with no header', '1234,56.25,120\r77,48,9\r'],
    ['with a title only', 'Ratings in June\n1234,56.25,120\n77,48,9'],
    ['from a continental spreadsheet', '\uFEFFNumber;Rating;Sessions;;\r\n001234;56,250;120\r\n;;\r\n77;48;9\r\n\x1a'],
    [
      'in another order, with more columns',
      'Our list\n\nName,Games,Grade,National No.\n"Ash, Zoë",120,56.25%,1234.0\nBirch,9,48%,77',
    ],
    [
      'from our own rate command',
      'player,rating,sd,sessions,boards,status\n1234,56.25,1.2,120,2880,established\n77,48,4,9,216,not-rated',
    ],
    ['as fractions', 'number\trating\tsessions\n1234\t0.5625\t120\n77\t0.48\t9'],
    [
      'with unrated players and a repeated row',
      'number,rating,sessions\n1234,56.25,120\n5,N/R,2\n6,,\n77,48,9\n77,48,9',
    ],
  ])('reads the same %s', async (_how, text) => {
    expect((await read(text)).rows).toEqual(CLEAN);
    expect((await read(`\uFEFF${text.replace('\uFEFF', '')}`, 'utf16le')).rows).toEqual(CLEAN);
    expect((await read(text)).findings.filter(({ level }) => level === 'error')).toEqual([]);
  });

  it.each([
    ['1234,1850,40', 'must be a number from 10 to 90'],
    ['1234,good,40', 'must be a number from 10 to 90'],
    ['1234,55,', 'sessions must be a whole number'],
    [',55,40', 'number is missing'],
    ['1.23E+06,55,40', 'rounded the number'],
    ['Zoë Ash,55,40', 'holds a name'],
    ['77,49,9', 'other figures on line 2'],
  ])('names the line and the cure for %s', async (row, cure) => {
    const { findings } = await read(`number,rating,sessions\n77,48,9\n${row}`);
    expect(findings).toMatchObject([{ level: 'error', line: 3, message: expect.stringContaining(cure) }]);
  });

  it('does not guess the order of columns under headings that it does not know', async () => {
    expect((await read('nr,spiele,wertung\n1234,40,55')).findings).toMatchObject([{ code: 'no-header' }]);
  });
});
