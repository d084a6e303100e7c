import type { History } from './history';
import { type Observations, toPlayers, toVisits } from './observations';

/**
 * With A the matrix that averages players into entries, and W the one that weighs each entry's distance from its
 * field's mean, these are the pieces of AᵀWA that least squares needs. It is never built: that would be far larger
 * than the results themselves.
 */

/** The mean of `x`, which is by visit, over an entry's seats. */
export function entryMean({ entryStart, seats }: Observations, entry: number, x: Float64Array): number {
  let sum = 0;
  for (let seat = entryStart[entry]!; seat < entryStart[entry + 1]!; seat++) sum += x[seats[seat]!]!;
  return sum / (entryStart[entry + 1]! - entryStart[entry]!);
}

function spreadAny(observations: Observations, field: number, x: Float64Array, out: Float64Array): void {
  const { fieldStart, entryStart, weight, seats } = observations;
  let sum = 0;
  for (let entry = fieldStart[field]!; entry < fieldStart[field + 1]!; entry++) {
    sum += weight[entry]! * entryMean(observations, entry, x);
  }
  const mean = sum / observations.fieldWeight[field]!;
  for (let entry = fieldStart[field]!; entry < fieldStart[field + 1]!; entry++) {
    const size = entryStart[entry + 1]! - entryStart[entry]!;
    const share = (weight[entry]! * (entryMean(observations, entry, x) - mean)) / size;
    for (let seat = entryStart[entry]!; seat < entryStart[entry + 1]!; seat++) out[seats[seat]!]! += share;
  }
}

/** Writes AᵀWAx into `out`, both being by player. */
export type ResultsMultiplier = (x: Float64Array, out: Float64Array) => void;

export function resultsMultiplier(observations: Observations): ResultsMultiplier {
  const { allPairs, fieldStart, fieldWeight, entryStart, weight, seats } = observations;
  const given = new Float64Array(observations.visitPlayer.length);
  const found = new Float64Array(given.length);

  /** The largest part of a fit's time is spent here. */
  function spreadPairs(field: number): void {
    const first = fieldStart[field]!;
    const end = fieldStart[field + 1]!;
    const firstSeat = entryStart[first]!;
    let sum = 0;
    for (let entry = first, seat = firstSeat; entry < end; entry++, seat += 2) {
      sum += weight[entry]! * (given[seats[seat]!]! + given[seats[seat + 1]!]!);
    }
    const mean = sum / fieldWeight[field]!;
    for (let entry = first, seat = firstSeat; entry < end; entry++, seat += 2) {
      const a = seats[seat]!;
      const b = seats[seat + 1]!;
      const share = 0.25 * weight[entry]! * (given[a]! + given[b]! - mean);
      found[a]! += share;
      found[b]! += share;
    }
  }

  function spreadAll(): void {
    for (let field = 0; field < allPairs.length; field++) {
      if (allPairs[field] === 1) spreadPairs(field);
      else spreadAny(observations, field, given, found);
    }
  }

  return (x, out) => {
    toVisits(observations, x, given);
    found.fill(0);
    spreadAll();
    toPlayers(observations, found, out);
  };
}

/** With y the entries' percentages and n their novelties. */
export interface Moments {
  /** AᵀWy */
  percent: Float64Array;
  /** AᵀWn */
  novelty: Float64Array;
  /** nᵀWy */
  noveltyPercent: number;
  /** nᵀWn */
  noveltySquared: number;
}

export function takeMoments(observations: Observations, history: History, novelties: Float32Array): Moments {
  const { source, fieldStart, fieldWeight, entryStart, weight, seats } = observations;
  const percents = history.entryPercent;
  const percent = new Float64Array(observations.visitPlayer.length);
  const novelty = new Float64Array(percent.length);
  const fromField = history.fieldStart;
  const totals = { noveltyPercent: 0, noveltySquared: 0 };

  function addField(field: number): void {
    const first = fieldStart[field]!;
    const end = fieldStart[field + 1]!;
    const shift = fromField[source[field]!]! - first;
    let percentSum = 0;
    let noveltySum = 0;
    for (let entry = first; entry < end; entry++) {
      percentSum += weight[entry]! * percents[entry + shift]!;
      noveltySum += weight[entry]! * novelties[entry + shift]!;
    }
    const percentMean = percentSum / fieldWeight[field]!;
    const noveltyMean = noveltySum / fieldWeight[field]!;
    let noveltyPercent = 0;
    let noveltySquared = 0;
    for (let entry = first, seat = entryStart[first]!; entry < end; entry++) {
      const y = percents[entry + shift]! - percentMean;
      const n = novelties[entry + shift]! - noveltyMean;
      const lastSeat = entryStart[entry + 1]!;
      const share = weight[entry]! / (lastSeat - seat);
      noveltyPercent += weight[entry]! * n * y;
      noveltySquared += weight[entry]! * n * n;
      for (; seat < lastSeat; seat++) {
        const visit = seats[seat]!;
        percent[visit]! += share * y;
        novelty[visit]! += share * n;
      }
    }
    totals.noveltyPercent += noveltyPercent;
    totals.noveltySquared += noveltySquared;
  }

  for (let field = 0; field < source.length; field++) addField(field);
  const summed = (byVisit: Float64Array) =>
    toPlayers(observations, byVisit, new Float64Array(observations.players + observations.clubs));
  return { percent: summed(percent), novelty: summed(novelty), ...totals };
}
