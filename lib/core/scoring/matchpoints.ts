/** Law 78A: two matchpoints for each score beaten and one for each tie. */
export function matchpoints(scores: readonly number[]): number[] {
  const earned = new Map<number, number>();
  for (const [beaten, score] of scores.toSorted((a, b) => a - b).entries()) {
    earned.set(score, (earned.get(score) ?? 2 * beaten - 1) + 1);
  }
  return scores.map((score) => earned.get(score) ?? 0);
}

/** Neuberg's formula: what matchpoints won among fewer results are worth on a board that should have had more. */
export function neuberg(points: number, results: number, expectedResults: number): number {
  return ((points + 1) * expectedResults) / results - 1;
}

export function topFor(results: number): number {
  return 2 * (results - 1);
}
