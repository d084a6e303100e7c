// biome-ignore-all lint/style/noNonNullAssertion: the indexes are in range by construction
import { solve } from './conjugate-gradients';
import { dayNumber, isoDate } from './day';
import { fieldsByDate, type History } from './history';
import type { RatingList, StartingValue } from './list';
import { AVERAGE, BOARD_SD, HALF_LIFE_DAYS, MODEL_VERSION, PLAYER_SD } from './model';
import type { RatingThresholds } from './status';

export interface FitOptions {
  /** The list's date. Results on that day count; later ones do not. */
  asOf: string;
  startingValues?: readonly StartingValue[];
  /** They decide who counts towards the mean of 50. */
  thresholds?: RatingThresholds;
  /** Called with a share from 0 to 1. */
  onProgress?: (share: number) => void;
}

export function fitRatings(history: History, { asOf, startingValues = [], onProgress }: FitOptions): RatingList {
  const { fieldDay, fieldStart, entryStart, seatPlayer, entryBoards, entryPercent, playerIds, clubIds } = history;
  const today = dayNumber(asOf);
  const fields = fieldsByDate(history).filter((field) => fieldDay[field]! <= today);
  const diagonal = new Float64Array(playerIds.length).fill(PLAYER_SD ** -2);
  const careers = playerIds.map((id) => ({ id, sessions: 0, boards: 0, lastPlayed: '', mainClub: '' }));
  const seats = (entry: number) => seatPlayer.subarray(entryStart[entry], entryStart[entry + 1]);
  const weight = (field: number, entry: number) =>
    (0.5 ** ((today - fieldDay[field]!) / HALF_LIFE_DAYS) * entryBoards[entry]!) / BOARD_SD ** 2;
  const spread = (value: (entry: number) => number, out: Float64Array) => {
    for (const field of fields) {
      let [sum, total] = [0, 0];
      for (let entry = fieldStart[field]!; entry < fieldStart[field + 1]!; entry++) {
        sum += weight(field, entry) * value(entry);
        total += weight(field, entry);
      }
      for (let entry = fieldStart[field]!; entry < fieldStart[field + 1]!; entry++) {
        const share = (weight(field, entry) * (value(entry) - sum / total)) / seats(entry).length;
        for (const player of seats(entry)) if (player >= 0) out[player]! += share;
      }
    }
  };
  for (const field of fields) {
    for (let entry = fieldStart[field]!; entry < fieldStart[field + 1]!; entry++) {
      for (const player of seats(entry)) {
        const career = careers[player];
        if (!career) continue;
        diagonal[player]! += weight(field, entry) / seats(entry).length ** 2;
        career.sessions++;
        career.boards += entryBoards[entry]!;
        career.lastPlayed = isoDate(fieldDay[field]!);
        career.mainClub = clubIds[history.fieldClub[field]!]!;
      }
    }
  }
  const rightSide = new Float64Array(playerIds.length);
  spread((entry) => entryPercent[entry]!, rightSide);
  const multiply = (x: Float64Array, product: Float64Array) => {
    product.set(x.map((value) => value / PLAYER_SD ** 2));
    spread((entry) => seats(entry).reduce((sum, p) => sum + (x[p] ?? 0), 0) / seats(entry).length, product);
  };
  const precondition = (r: Float64Array, guess: Float64Array) => guess.set(r.map((value, i) => value / diagonal[i]!));
  const strengths = solve({ rightSide, multiply, precondition }, 1e-4, onProgress);
  const played = careers
    .map((career, i) => ({ ...career, rating: AVERAGE + strengths[i]!, sd: diagonal[i]! ** -0.5 }))
    .filter(({ sessions }) => sessions > 0);
  const seen = new Set(played.map(({ id }) => id));
  const brought = startingValues
    .filter(({ player, date }) => !seen.has(player) && date <= asOf)
    .map(({ player, rating, sessions, date }) => ({ id: player, rating, sessions, lastPlayed: date }))
    .map((player) => ({ ...player, sd: PLAYER_SD / 2, boards: 0, mainClub: null }));
  const players = [...played, ...brought];
  return { modelVersion: MODEL_VERSION, asOf, players, clubs: [], newcomer: { rating: AVERAGE, sd: PLAYER_SD } };
}
