import { sum } from '../numbers';
import { AVERAGE } from '../rating/model';
import type { Place } from '../scoring/places';
import { mean } from '../stats/summary';
import { withPlaces } from './ranked';

export interface RatedScore {
  percent: number;
  /** The mean of its players' ratings. */
  rating: number;
}

export interface Handicapped extends Place {
  handicap: number;
  net: number;
}

/** To two places, as printed, so that a player can check the sum. */
export const asPrinted = (value: number): number => Math.round(value * 100) / 100;

/** Each entry is given what separates its rating from its field's, or a share of that. In the order given. */
export function handicapField<Entry extends RatedScore>(
  entries: readonly Entry[],
  allowance = 1,
): (Entry & Handicapped)[] {
  const par = mean(entries.map(({ rating }) => rating)) ?? AVERAGE;
  const scores = entries.map((entry) => {
    const handicap = asPrinted((par - entry.rating) * allowance);
    return { ...entry, handicap, net: asPrinted(asPrinted(entry.percent) + handicap) };
  });
  return withPlaces(scores, ({ net }) => net);
}

/** Results that count as 50%, so that one lucky evening is not taken for form. */
const AVERAGE_RESULTS = 3;

/** What stands in for a rating that may not be shown. It comes from published percentages, so it tells nothing new. */
export function formOf(percents: readonly number[]): number {
  return (sum(percents) + AVERAGE * AVERAGE_RESULTS) / (percents.length + AVERAGE_RESULTS);
}
