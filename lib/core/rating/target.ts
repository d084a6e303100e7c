import { impactSd, impactShares, type PlayerBeforeSession, parPercent } from './impact';
import type { ListedPlayer, NewcomerPrior } from './list';

/** A player who is on the list in force. */
export type RatedPlayer = Required<PlayerBeforeSession> & { listed: ListedPlayer };

export interface UsualField {
  /** The mean of all its entries. */
  rating: number;
  entries: number;
  boards: number;
}

export interface Target {
  sessions: number;
  /** In each of them. It is rounded up to a tenth, so it is enough. */
  percent: number;
}

const RUNS = [1, 5, 10, 20, 40];
/** Few pairs ever score more, even once. */
const MOST_WITHIN_REACH = 72;
const MOST_TARGETS = 3;

type Pair = readonly [player: RatedPlayer, partner: RatedPlayer];

/** What the pair must score to stay where they are. */
export function pairPar(pair: Pair, field: UsualField): number {
  return parPercent(
    pair.map(({ listed, since }) => listed.rating + since.impact),
    field.rating,
  );
}

/**
 * The score, in each of some sessions running, whose impacts add `gain` to the first player's rating. Each session
 * raises both ratings, and with them what is expected in the next, and leaves both a little less free to move.
 */
export function scoreToGain(
  gain: number,
  sessions: number,
  pair: Pair,
  field: UsualField,
  newcomer: NewcomerPrior,
): number {
  let [surprise, gained] = [1, 0];
  for (let played = 0; played < sessions; played++) {
    const sds = pair.map(({ listed, since }) =>
      impactSd({ listed, since: { impact: since.impact, boards: since.boards + played * field.boards } }, newcomer),
    );
    const [own = 0, partners = 0] = impactShares(sds, field.boards, field.entries);
    gained += own * surprise;
    surprise *= 1 - (own + partners) / 2;
  }
  return pairPar(pair, field) + gain / gained;
}

/** The shortest runs of sessions in which a score within reach would do. */
export function targetsFor(gain: number, pair: Pair, field: UsualField, newcomer: NewcomerPrior): Target[] {
  return RUNS.map((sessions) => ({
    sessions,
    percent: Math.ceil(10 * scoreToGain(gain, sessions, pair, field, newcomer)) / 10,
  }))
    .filter(({ percent }) => percent <= MOST_WITHIN_REACH)
    .slice(0, MOST_TARGETS);
}
