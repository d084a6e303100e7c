// biome-ignore-all lint/style/noNonNullAssertion: the indexes are in range by construction
import type { ListedPlayer, NewcomerPrior, Strength } from './list';
import { AVERAGE, BOARD_SD, PLAYER_SD } from './model';

/** Before the first list is published. */
export const FIRST_NEWCOMER_PRIOR: NewcomerPrior = { rating: AVERAGE, sd: PLAYER_SD };

export interface Seat {
  /** From the list in force. Null for somebody who is not on it, or is unknown. */
  listed: ListedPlayer | null;
  /** The sums of the player's impacts and boards on earlier days that the list lacks. */
  since?: { impact: number; boards: number };
}

export interface FieldEntry {
  players: readonly Seat[];
  percent: number;
  boards: number;
  /** False when the entry is out of ratings. */
  rated?: boolean;
}

export interface FieldContext {
  date: string;
  newcomer: NewcomerPrior;
  /** The host club's level on the list in force, if it has one. */
  clubLevel?: number | null;
}

export interface RatedEntry {
  /** The mean of its players' ratings. */
  rating: number;
  /** Null when the entry is out of ratings. */
  expected: number | null;
  /** The figures that were used, so a newcomer has some too. */
  players: (Strength & { impact: number })[];
}

function strengthsOf(seats: readonly Seat[], { newcomer }: FieldContext): Strength[] {
  return seats.map(({ listed, since }) => {
    const { rating, sd } = listed ?? newcomer;
    if (!since) return { rating, sd };
    return { rating: rating + since.impact, sd: (sd ** -2 + since.boards / (8 * BOARD_SD ** 2)) ** -0.5 };
  });
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** What each player's rating gains for each point that their entry scores above expectation. */
export function impactShares(sds: readonly number[], boards: number): number[] {
  const size = sds.length;
  const variance = sds.reduce((sum, sd) => sum + (sd / size) ** 2, BOARD_SD ** 2 / boards);
  return sds.map((sd) => sd ** 2 / size / variance);
}

/** Each entry's expected percentage and each player's impact, in the order given and not rounded. */
export function rateField(entries: readonly FieldEntry[], context: FieldContext): RatedEntry[] {
  const rows = entries.map((entry) => {
    const players = strengthsOf(entry.players, context);
    return { entry, players, rating: players.length ? mean(players.map((p) => p.rating)) : context.newcomer.rating };
  });
  const counted = rows.filter(({ entry }) => entry.rated !== false);
  const offset = mean(counted.map(({ entry, rating }) => entry.percent - rating));
  return rows.map(({ entry, players, rating }) => {
    const expected = entry.rated === false ? null : rating + offset;
    const surprise = expected === null ? 0 : entry.percent - expected;
    const shares = impactShares(
      players.map(({ sd }) => sd),
      entry.boards,
    );
    return { rating, expected, players: players.map((player, i) => ({ ...player, impact: shares[i]! * surprise })) };
  });
}

export function expectedPercent(entries: readonly FieldEntry[], context: FieldContext): (number | null)[] {
  return rateField(entries, context).map(({ expected }) => expected);
}

export function impacts(entries: readonly FieldEntry[], context: FieldContext): number[][] {
  return rateField(entries, context).map(({ players }) => players.map(({ impact }) => impact));
}

/** What an entry must score to hold its ratings, in a field whose percentages average 50. */
export function parPercent(ratings: readonly number[], fieldRating: number): number {
  return AVERAGE + mean(ratings) - fieldRating;
}
