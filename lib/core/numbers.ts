/** A plain or a typed array. */
type Numbers = ArrayLike<number> & Iterable<number>;

export function sum(values: Numbers): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** NaN for an empty list. For a figure that is shown, `mean` in `stats/summary` gives null instead. */
export function average(values: Numbers): number {
  return sum(values) / values.length;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
