import { expect, it } from 'vitest';
import { partnerRecord } from './partner-record';

const sessions = (count: number, percent: number) =>
  Array.from({ length: count }, () => ({ percent, expected: 50, boards: 25 }));

it('weights by boards, and compares only the sessions that had an expectation', () => {
  const record = partnerRecord([
    { percent: 60, expected: 52, boards: 36 },
    { percent: 40, expected: null, boards: 12 },
  ]);
  expect(record).toEqual({
    sessions: 2,
    average: 55,
    best: 60,
    against: { sessions: 1, difference: 8, luck: 10, verdict: 'too-few' },
  });
});

it('gives a verdict only when luck is ruled out', () => {
  const verdicts = [sessions(4, 70), sessions(9, 55), sessions(16, 55), sessions(16, 45)].map(
    (together) => partnerRecord(together).against?.verdict,
  );
  expect(verdicts).toEqual(['too-few', 'unclear', 'better', 'worse']);
});
