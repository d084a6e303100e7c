import { z } from 'zod';
import { DEFAULT_THRESHOLDS, type RatingThresholds } from './status';

function wholeNumber(least: number, most: number, fallback: number) {
  const error = `Enter a whole number from ${least} to ${most}.`;
  return z.coerce.number({ error }).int({ error }).min(least, { error }).max(most, { error }).default(fallback);
}

/** Apart from `status.ts` so that the command line and the browser need not load zod. Takes a form's strings too. */
export const thresholdsSchema = z
  .object({
    ratedSessions: wholeNumber(1, 100, DEFAULT_THRESHOLDS.ratedSessions),
    establishedSessions: wholeNumber(1, 500, DEFAULT_THRESHOLDS.establishedSessions),
    lapseMonths: wholeNumber(1, 120, DEFAULT_THRESHOLDS.lapseMonths),
  })
  .refine((thresholds) => thresholds.establishedSessions >= thresholds.ratedSessions, {
    path: ['establishedSessions'],
    error:
      'A rating cannot be established before it is shown. Enter at least as many sessions as it takes to be rated.',
  }) satisfies z.ZodType<RatingThresholds>;
