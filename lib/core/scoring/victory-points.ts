const GOLDEN_CUBED = ((Math.sqrt(5) - 1) / 2) ** 3;
const MOST = 2000;

const scales = new Map<number, readonly number[]>();

/** The winner's victory points, in hundredths, for each margin from 0 to the first that earns 20. */
function wbfScale(boards: number): readonly number[] {
  if (!(boards > 0 && boards <= 100_000)) throw new RangeError(`There is no victory-point scale for ${boards} boards.`);
  const cached = scales.get(boards);
  if (cached) return cached;

  const blitz = 15 * Math.sqrt(boards);
  const scale = Array.from({ length: Math.ceil(blitz) + 1 }, (_, margin) =>
    Math.min(MOST, Math.round(1000 + (1000 * (1 - GOLDEN_CUBED ** (margin / blitz))) / (1 - GOLDEN_CUBED))),
  );
  // Rounding can make one more IMP worth more than the IMP before it, which the WBF's scale forbids.
  const at = (margin: number): number => scale[margin] ?? MOST;
  for (let margin = 1; margin < scale.length - 1; margin++) {
    if (at(margin + 1) - at(margin) > at(margin) - at(margin - 1)) {
      scale[margin] = at(margin) + 1;
      margin = Math.max(0, margin - 2);
    }
  }
  scale.length = scale.indexOf(MOST) + 1;
  scales.set(boards, scale);
  return scale;
}

/** The WBF's continuous 20-point scale, for the side whose margin in IMPs is given. A loser's margin is negative. */
export function victoryPoints(margin: number, boards: number): number {
  const winner = wbfScale(boards)[Math.round(Math.abs(margin))] ?? MOST;
  return (margin < 0 ? MOST - winner : winner) / 100;
}

/** The margin whose victory points are nearest to those given. For 20 or 0 it is the least margin that earns them. */
export function marginForVictoryPoints(points: number, boards: number): number {
  const winner = 1000 + Math.abs(points * 100 - 1000);
  const distances = wbfScale(boards).map((value) => Math.abs(value - winner));
  const margin = distances.indexOf(Math.min(...distances));
  return points < 10 ? 0 - margin : margin;
}
