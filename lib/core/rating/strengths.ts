import type { Attendance } from './attendance';
import { addScaled, dot, type LinearSystem, solve } from './conjugate-gradients';
import { CLUB_SD, NEWCOMER_SD, PLAYER_SD } from './model';
import { type Moments, multiplyResults } from './normal-equations';
import type { Observations } from './observations';
import { type Partnerships, squares, sumOverPartners } from './partnerships';
import type { Starts } from './starting-values';
import { Terms } from './terms';

export interface Evidence {
  observations: Observations;
  moments: Moments;
  attendance: Attendance;
  partnerships: Partnerships;
  starts: Starts;
}

export interface Strengths {
  /** Around 0 and without the newcomer term: each player's, then an unknown player's at each club. */
  settled: Float64Array;
  /** By player, against those they play with. */
  variance: Float64Array;
  newcomerTerm: number;
  playerSd: number;
}

/** The default spread counts for this many well-known players. */
const PLAYER_SD_WEIGHT = 20;
/** Enough to learn the spread. It is a count, not a tolerance, so that rounding cannot change where it stops. */
const ROUGH_ITERATIONS = 8;
const TOLERANCE = 1e-4;

/** Roughly how firmly the results fix each club's term: only those who also play elsewhere can. */
function clubPrecisions({ club, share, precision }: Attendance, clubs: number): Float64Array {
  const sums = new Float64Array(clubs);
  for (let i = 0; i < club.length; i++) sums[club[i]!]! += 2 * precision[i]! * (1 - share[i]!) ** 2;
  return sums;
}

/** The unknowns are the players' terms, the clubs' terms and, last, the newcomer term. */
function equations({ observations, moments, attendance, starts }: Evidence, terms: Terms) {
  const { players, clubs } = observations;
  const last = players + clubs;
  const [strengths, pull] = [new Float64Array(last), new Float64Array(last)];
  if (starts.offset.some((offset) => offset !== 0)) {
    strengths.set(starts.offset);
    multiplyResults(observations, strengths, pull);
  }
  const rightSide = new Float64Array(last + 1);
  terms.toTerms(
    moments.percent.map((sum, i) => sum - pull[i]!),
    rightSide,
  );
  rightSide[last] = moments.noveltyPercent - dot(starts.offset, moments.novelty);
  const fromResults = new Float64Array(last + 1).fill(moments.noveltySquared);
  fromResults.set(attendance.playerPrecision.map((precision, i) => precision * terms.own[i]! ** 2));
  fromResults.set(clubPrecisions(attendance, clubs), players);

  return (playerSd: number): LinearSystem => {
    const prior = new Float64Array(last + 1)
      .fill(playerSd ** -2)
      .fill(CLUB_SD ** -2, players)
      .fill(NEWCOMER_SD ** -2, last);
    return {
      rightSide,
      diagonal: prior.map((precision, i) => precision + fromResults[i]!),
      multiply(x, product) {
        terms.toStrengths(x, strengths);
        multiplyResults(observations, strengths, pull);
        addScaled(pull, x[last]!, moments.novelty);
        terms.toTerms(pull, product);
        product[last] = dot(moments.novelty, strengths) + moments.noveltySquared * x[last]!;
        for (let i = 0; i <= last; i++) product[i]! += prior[i]! * x[i]!;
      },
    };
  };
}

/** What results with a partner tell is shared with that partner, so two who only play together stay uncertain. */
function variances({ attendance, partnerships, starts }: Evidence, shared: Float32Array, playerSd: number) {
  const prior = starts.precision.map((precision) => precision + playerSd ** -2);
  const alone = prior.map((precision, i) => 1 / (precision + attendance.playerPrecision[i]!));
  const lost = new Float64Array(alone.length);
  sumOverPartners(partnerships, shared, alone, lost);
  // In a team that never changes, the sum counts the same loss once for each team-mate and overshoots.
  return alone.map(
    (variance, i) => 1 / Math.max(1 / variance - lost[i]!, prior[i]! + 0.3 * Math.min(prior[i]!, lost[i]!)),
  );
}

/** MacKay's update: the terms' sum of squares, over the number of them that the results have fixed. */
function learnPlayerSd(terms: Float64Array, variance: Float64Array, { starts }: Evidence): number {
  let [squared, fixed] = [PLAYER_SD_WEIGHT * PLAYER_SD ** 2, PLAYER_SD_WEIGHT];
  for (let i = 0; i < variance.length; i++) {
    if (starts.precision[i]! > 0) continue;
    squared += terms[i]! ** 2;
    fixed += 1 - variance[i]! / PLAYER_SD ** 2;
  }
  return Math.sqrt(squared / fixed);
}

export function findStrengths(evidence: Evidence, onProgress: (share: number) => void): Strengths {
  const { observations, attendance, partnerships, starts } = evidence;
  const terms = new Terms(partnerships, attendance, starts.precision);
  const system = equations(evidence, terms);
  const shared = squares(partnerships.precision);
  const rough = solve(system(PLAYER_SD), {
    tolerance: 1e-9,
    mostIterations: ROUGH_ITERATIONS,
    onProgress: (share) => onProgress(share / 4),
  });
  const playerSd = learnPlayerSd(rough, variances(evidence, shared, PLAYER_SD), evidence);
  const solution = solve(system(playerSd), {
    tolerance: TOLERANCE,
    from: rough,
    onProgress: (share) => onProgress(0.25 + 0.75 * share),
  });
  const settled = new Float64Array(observations.players + observations.clubs);
  terms.toStrengths(solution, settled);
  addScaled(settled, 1, starts.offset);
  return { settled, variance: variances(evidence, shared, playerSd), newcomerTerm: solution.at(-1)!, playerSd };
}
