import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseContract } from '@/lib/core/bridge/contract';
import { describeWithSharedData, sharedData } from '@/test/shared-data';
import { contractScore, northSouthScore } from './contract-score';
import { isPossibleScore } from './possible-scores';

it.each([
  ['1NT=', false, 90],
  ['4S+1', true, 650],
  ['2Hx=', false, 470],
  ['1Cxx+1', true, 630],
  ['6D=', true, 1370],
  ['7NTxx=', true, 2980],
  ['4Hx-4', false, -800],
  ['3NTxx-3', true, -1600],
])('scores %s (vulnerable: %s) as %i', (text, vulnerable, score) => {
  const { contract, tricks } = parseContract(text);
  expect(contractScore(contract, tricks, vulnerable)).toBe(score);
});

it("uses declarer's vulnerability, and gives the score from North-South's side", () => {
  const played = { ...parseContract('4H='), declarer: 'W' };
  expect(northSouthScore(played, 'EW')).toBe(-620);
  expect(northSouthScore(played, 'NS')).toBe(-420);
});

it('knows which scores no result gives', () => {
  expect(isPossibleScore(420, 'none')).toBe(true);
  expect(isPossibleScore(420, 'both')).toBe(false);
  expect(isPossibleScore(-420, 'NS')).toBe(true);
  expect(isPossibleScore(420)).toBe(true);
  expect(isPossibleScore(36000)).toBe(false);
});

describeWithSharedData('the full table of Law 77', () => {
  it('agrees on every contract, number of tricks and vulnerability', () => {
    const rows = readFileSync(sharedData('tables/law77-scores.csv'), 'utf8').trim().split(/\r?\n/).slice(1);
    expect(rows).toHaveLength(105 * 14 * 2);
    for (const row of rows) {
      const [text, vulnerable, tricks, score] = row.split(',');
      expect(contractScore(parseContract(text).contract, Number(tricks), vulnerable === 'Y'), row).toBe(Number(score));
    }
  });
});
