/** The least difference in points that earns 1 IMP, 2 IMPs and so on, in rising order. */
export type ImpScale = readonly number[];

/** Law 78B. */
export const LAW_IMP_SCALE: ImpScale = [
  20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600, 750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500, 3000,
  3500, 4000,
];

/** The IMPs of the last band that the difference reaches, with its sign. So 45, between two bands, earns 1. */
export function imps(difference: number, scale: ImpScale = LAW_IMP_SCALE): number {
  const size = Math.abs(difference);
  const earned = scale.findLastIndex((from) => size >= from) + 1;
  return difference < 0 ? 0 - earned : earned;
}
