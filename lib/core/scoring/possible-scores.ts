import { allContracts } from '@/lib/core/bridge/contract';
import { VULNERABILITIES, type Vulnerability } from '@/lib/core/bridge/vulnerability';
import { northSouthScore } from './contract-score';

const known = new Map<Vulnerability, ReadonlySet<number>>();

/** Every score, from North-South's side, that some result gives at this vulnerability. A pass-out gives 0. */
function possibleScores(vulnerability: Vulnerability): ReadonlySet<number> {
  const cached = known.get(vulnerability);
  if (cached) return cached;
  const scores = new Set([0]);
  for (const contract of allContracts()) {
    for (let tricks = 0; tricks <= 13; tricks++) {
      for (const declarer of ['N', 'E'] as const) {
        scores.add(northSouthScore({ contract, declarer, tricks }, vulnerability));
      }
    }
  }
  known.set(vulnerability, scores);
  return scores;
}

/** With no vulnerability given, whether the score is possible at any. */
export function isPossibleScore(northSouth: number, vulnerability: Vulnerability | null = null): boolean {
  return (vulnerability ? [vulnerability] : VULNERABILITIES).some((each) => possibleScores(each).has(northSouth));
}
