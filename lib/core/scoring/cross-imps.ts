import { imps } from './imps';

/** The least difference in points that earns 1 IMP, 2 IMPs, and so on. */
const STEPS = Array.from({ length: 400 }, (_, tens) => 10 * (tens + 1)).filter(
  (points) => imps(points) > imps(points - 10),
);

function countAtMost(sorted: readonly number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? 0) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * Each score's IMPs against every other, divided by the number of comparisons. It counts the tables beyond each
 * step of the scale rather than comparing every two, so that a simultaneous event's travellers stay quick.
 */
export function crossImps(scores: readonly number[]): number[] {
  const ascending = scores.toSorted((a, b) => a - b);
  const negated = ascending.map((score) => -score).reverse();
  const sums = new Map<number, number>();
  for (const score of new Set(scores)) {
    const won = STEPS.reduce((sum, step) => sum + countAtMost(ascending, score - step), 0);
    const lost = STEPS.reduce((sum, step) => sum + countAtMost(negated, -score - step), 0);
    sums.set(score, won - lost);
  }
  return scores.map((score) => (sums.get(score) ?? 0) / Math.max(1, scores.length - 1));
}
