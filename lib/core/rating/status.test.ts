import { expect, it } from 'vitest';
import { DEFAULT_THRESHOLDS, ratingStatus } from './status';
import { thresholdsSchema } from './thresholds-schema';

it.each([
  [{ sessions: 0, lastPlayed: null }, 'not-rated', 12],
  [{ sessions: 11, lastPlayed: '2010-01-01' }, 'not-rated', 1],
  [{ sessions: 12, lastPlayed: '2026-03-01' }, 'provisional', 0],
  [{ sessions: 30, lastPlayed: '2024-04-01' }, 'established', 0],
  [{ sessions: 30, lastPlayed: '2024-03-31' }, 'lapsed', 0],
  [{ sessions: 30, lastPlayed: '2026-03-01', paidUp: false }, 'lapsed', 0],
])('%o is %s', (player, status, sessionsToGo) => {
  expect(ratingStatus(player, '2026-03-31')).toEqual({ status, sessionsToGo });
});

it('follows the national thresholds', () => {
  const thresholds = thresholdsSchema.parse({ ratedSessions: '3', establishedSessions: '5', lapseMonths: '1' });
  expect(ratingStatus({ sessions: 5, lastPlayed: '2026-03-01' }, '2026-03-31', thresholds).status).toBe('established');
  expect(ratingStatus({ sessions: 5, lastPlayed: '2026-02-28' }, '2026-03-31', thresholds).status).toBe('lapsed');
});

it('has defaults, and refuses thresholds that make no sense', () => {
  expect(thresholdsSchema.parse({})).toEqual(DEFAULT_THRESHOLDS);
  for (const wrong of [{ ratedSessions: 40 }, { lapseMonths: 0 }, { ratedSessions: 'ten' }]) {
    expect(thresholdsSchema.safeParse(wrong).success).toBe(false);
  }
});
