import type { Attendance } from './attendance';
import { addProducts } from './conjugate-gradients';
import { PLAYER_SD } from './model';
import { type Partnerships, squares } from './partnerships';
import type { Knowledge } from './spread';

function addShares(target: Float64Array, to: Int32Array, share: Float32Array, values: Float64Array, from: Int32Array) {
  for (let i = 0; i < share.length; i++) target[to[i]!]! += share[i]! * values[from[i]!]!;
}

/**
 * How strengths are made from terms that are independent before any result is seen. The terms are one for each
 * player, then one for each club. The strengths are each player's, then that of an unknown player at each club.
 */
export class Terms {
  /** By player: how much of their own term they take. */
  readonly own: Float64Array;
  /** By player: how much of each partner's term they take, for each unit of closeness. */
  private readonly borrowed: Float64Array;
  private readonly scratch: Float64Array;
  private readonly sums: Float64Array;
  private readonly partnerships: Partnerships | null;
  private readonly attendance: Attendance;

  constructor({ partnerships, attendance, startPrecision }: Knowledge, partnerShare: number) {
    this.partnerships = partnerShare > 0 ? partnerships : null;
    this.attendance = attendance;
    this.scratch = new Float64Array(startPrecision.length).fill(1);
    this.sums = new Float64Array(startPrecision.length);
    if (partnerShare > 0) partnerships.sumOverPartners(squares(partnerships.closeness), this.scratch, this.sums);
    const perUnit = partnerships.totalCloseness.map((total) => (total > 0 ? partnerShare / total : 0));
    // Everybody has the same spread, however many partners they have, except as a starting value narrows it.
    this.own = perUnit.map(
      (share, i) => 1 / Math.sqrt((1 + share * share * this.sums[i]!) * (1 + startPrecision[i]! * PLAYER_SD ** 2)),
    );
    this.borrowed = perUnit.map((share, i) => share * this.own[i]!);
  }

  toStrengths(terms: Float64Array, strengths: Float64Array): void {
    const { own, borrowed, sums } = this;
    const { club, player, share } = this.attendance;
    const players = own.length;
    this.partnerships?.sumOverPartners(this.partnerships.closeness, terms, sums);
    strengths.fill(0, 0, players);
    addProducts(strengths, own, terms);
    addProducts(strengths, borrowed, sums);
    strengths.set(terms.subarray(players, strengths.length), players);
    addShares(strengths, player, share, terms.subarray(players), club);
  }

  /** The transpose of `toStrengths`. */
  toTerms(strengths: Float64Array, terms: Float64Array): void {
    const { own, borrowed, scratch, sums } = this;
    const { club, player, share } = this.attendance;
    const players = own.length;
    addProducts(scratch.fill(0), borrowed, strengths);
    this.partnerships?.sumOverPartners(this.partnerships.closeness, scratch, sums);
    terms.set(sums);
    addProducts(terms, own, strengths);
    terms.set(strengths.subarray(players), players);
    addShares(terms.subarray(players), club, share, strengths, player);
  }
}
