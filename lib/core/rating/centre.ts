import type { Careers } from './careers';
import type { Starts } from './starting-values';
import { firstActiveDay, type RatingThresholds } from './status';

/** With fewer rated players than this, their mean would jump whenever one joined them. */
const FEWEST_RATED = 100;
const BOARDS_PER_SESSION = 24;

/**
 * The strength that is to be rated 50. A player counts as 0 as far as their starting value is all that is known of
 * them, so that ratings brought from another system stand as they were until results take over.
 */
export function findCentre(
  strengths: Float64Array,
  { sessions, boards, lastDay }: Careers,
  starts: Starts,
  resultPrecision: Float64Array,
  { today, thresholds }: { today: number; thresholds: RatingThresholds },
): number {
  const activeFrom = firstActiveDay(today, thresholds);
  const rated = sessions.map((count, i) =>
    Number(count >= thresholds.ratedSessions && Math.max(lastDay[i]!, starts.day[i]!) >= activeFrom),
  );
  const enough = rated.reduce((sum, one) => sum + one, 0) >= FEWEST_RATED;
  const weights = enough ? rated : boards.map((count, i) => count + BOARDS_PER_SESSION * starts.sessions[i]!);
  let [sum, total] = [0, 0];
  weights.forEach((weight, i) => {
    const brought = starts.precision[i]! > 0 ? starts.precision[i]! / (starts.precision[i]! + resultPrecision[i]!) : 0;
    sum += weight * (1 - brought) * strengths[i]!;
    total += weight;
  });
  return total > 0 ? sum / total : 0;
}
