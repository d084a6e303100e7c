import { LAW_IMP_SCALE } from './imps';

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
    const won = LAW_IMP_SCALE.reduce((sum, step) => sum + countAtMost(ascending, score - step), 0);
    const lost = LAW_IMP_SCALE.reduce((sum, step) => sum + countAtMost(negated, -score - step), 0);
    sums.set(score, won - lost);
  }
  return scores.map((score) => (sums.get(score) ?? 0) / Math.max(1, scores.length - 1));
}
