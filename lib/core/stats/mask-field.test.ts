import fc from 'fast-check';
import { expect, it } from 'vitest';
import { FIRST_NEWCOMER_PRIOR, rateField } from '../rating/impact';
import { type EntryToMask, maskField } from './mask-field';

const PERCENTS = [61.3, 55.1, 50.7, 47.2, 44.9, 40.8];

/** Six pairs as finalizing stores them. The first player's rating is `secret`. */
function field(secret: number, hidden: readonly number[], own?: number): EntryToMask[] {
  const ratings = [secret, 52, 55, 49, 51, 47, 58, 44, 50, 46, 43, 53];
  const seat = (index: number) => ({
    listed: { rating: ratings[index] ?? 0, sd: 2, sessions: 50, lastPlayed: '2026-05-30' },
  });
  const rated = rateField(
    PERCENTS.map((percent, pair) => ({ percent, boards: 24, players: [seat(2 * pair), seat(2 * pair + 1)] })),
    { date: '2026-06-01', newcomer: FIRST_NEWCOMER_PRIOR },
  );
  return rated.map(({ expected, players }, pair) => ({
    percent: PERCENTS[pair] ?? null,
    expected,
    own: pair === own,
    players: players.map((player, slot) => ({ ...player, hidden: hidden.includes(2 * pair + slot) })),
  }));
}

const figures = (entries: EntryToMask[]) =>
  maskField(entries).flatMap(({ expected, impacts }) => [expected, ...impacts].map((figure) => figure?.toFixed(8)));

const rating = (min: number, max: number) => fc.double({ min, max, noNaN: true });

it('gives the stored figures when nobody is hidden', () => {
  const entries = field(60, []);
  expect(maskField(entries)).toEqual(
    entries.map(({ expected, players }) => ({
      expected,
      impacts: players.map(({ impact }) => impact),
      approximate: false,
    })),
  );
});

it("shows others the same figures whatever a hidden player's rating is", () => {
  fc.assert(
    fc.property(rating(30, 70), (secret) => {
      expect(figures(field(secret, [0]))).toEqual(figures(field(50, [0])));
    }),
    { seed: 1 },
  );
  expect(figures(field(60, []))).not.toEqual(figures(field(50, [])));
});

it("withholds the hidden player's entry, and keeps the others near the truth", () => {
  const entries = field(60, [0]);
  const [theirs, ...others] = maskField(entries);
  expect(theirs).toEqual({ expected: null, impacts: [null, null], approximate: true });
  for (const [index, { expected }] of others.entries()) {
    expect(Math.abs((expected ?? 0) - (entries[index + 1]?.expected ?? 0))).toBeLessThan(1);
  }
});

it('tells a partner only the band that the hidden rating is in', () => {
  fc.assert(
    fc.property(rating(57.51, 62.49), (secret) => {
      expect(figures(field(secret, [0], 0))).toEqual(figures(field(60, [0], 0)));
    }),
    { seed: 2 },
  );
  const entries = field(60, [0], 0);
  expect(maskField(entries)[0]?.impacts).toEqual([null, expect.closeTo(entries[0]?.players[1]?.impact ?? 0, 8)]);
});

it('withholds every figure where much of the field is hidden', () => {
  expect(new Set(figures(field(60, [0, 1, 2, 3, 4])))).toEqual(new Set([undefined]));
});
