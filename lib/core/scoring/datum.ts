import { average } from '../numbers';

/** To the nearest 10, halves away from zero, so that neither direction is favoured. */
function roundToTen(score: number): number {
  const size = Math.round(Math.abs(score) / 10) * 10;
  return score < 0 ? 0 - size : size;
}

/**
 * The mean of the scores once `drop` of the highest and of the lowest are left out. At least one score always stays:
 * four scores give the mean of the middle two, three the middle one, and two their mean.
 */
export function datum(scores: readonly number[], { drop = 1, round = false } = {}): number {
  if (scores.length === 0) throw new RangeError('A datum needs at least one score.');
  const dropped = Math.min(drop, Math.floor((scores.length - 1) / 2));
  const kept = scores.toSorted((a, b) => a - b).slice(dropped, scores.length - dropped);
  const mean = average(kept);
  return round ? roundToTen(mean) : mean;
}
