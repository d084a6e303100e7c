import { type History, UNKNOWN_PLAYER } from './history';
import { ageWeight, boardVariance, PLAYER_SD } from './model';

/**
 * The results that count, weighed and laid out club by club, so that a pass over them works on a few players at a
 * time. Unknown players at club c all have the number `players + c`.
 */
export interface Observations {
  players: number;
  clubs: number;
  /** Each field's number in the history. */
  source: Int32Array;
  fieldClub: Int32Array;
  fieldStart: Int32Array;
  /** The sum of its entries' weights. */
  fieldWeight: Float64Array;
  /** 1 where every entry is a pair. */
  allPairs: Uint8Array;
  /** One over the variance of the entry's percentage, faded with age. */
  weight: Float32Array;
  entryStart: Int32Array;
  seats: Int32Array;
}

/** Keeps the order within each club, and leaves out fields with nobody in them. */
function byClub({ fieldClub, fieldStart, clubIds }: History, fields: Int32Array): Int32Array {
  const held = fields.filter((field) => fieldStart[field + 1]! > fieldStart[field]!);
  const next = new Int32Array(clubIds.length + 1);
  for (const field of held) next[fieldClub[field]! + 1]!++;
  for (let club = 0; club < clubIds.length; club++) next[club + 1]! += next[club]!;
  const sorted = new Int32Array(held.length);
  for (const field of held) sorted[next[fieldClub[field]!]!++] = field;
  return sorted;
}

/** The weight of an entry's result on its own day. Each unknown player adds their whole spread to the luck. */
export function entryWeight(boards: number, fieldEntries: number, players: number, unknown: number): number {
  return 1 / (boardVariance(fieldEntries, players) / boards + (unknown * PLAYER_SD * PLAYER_SD) / (players * players));
}

function copyField(history: History, observations: Observations, field: number, today: number): void {
  const { entryStart, seatPlayer, entryBoards } = history;
  const { source, weight, seats, players } = observations;
  const first = history.fieldStart[source[field]!]!;
  const entries = history.fieldStart[source[field]! + 1]! - first;
  const club = history.fieldClub[source[field]!]!;
  const faded = ageWeight(today - history.fieldDay[source[field]!]!);
  const starts = observations.entryStart;
  let entry = observations.fieldStart[field]!;
  let seat = starts[entry]!;
  let total = 0;
  let allPairs = 1;
  for (let from = first; from < first + entries; from++) {
    const size = entryStart[from + 1]! - entryStart[from]!;
    let unknown = 0;
    for (let i = entryStart[from]!, end = i + size; i < end; i++) {
      const player = seatPlayer[i]!;
      if (player === UNKNOWN_PLAYER) unknown++;
      seats[seat++] = player === UNKNOWN_PLAYER ? players + club : player;
    }
    if (size !== 2) allPairs = 0;
    weight[entry] = faded * entryWeight(entryBoards[from]!, entries, size, unknown);
    total += weight[entry]!;
    starts[++entry] = seat;
  }
  observations.fieldStart[field + 1] = entry;
  observations.fieldClub[field] = club;
  observations.fieldWeight[field] = total;
  observations.allPairs[field] = allPairs;
}

export function observe(history: History, fields: Int32Array, players: number, today: number): Observations {
  const source = byClub(history, fields);
  let [entries, seats] = [0, 0];
  for (const field of fields) {
    entries += history.fieldStart[field + 1]! - history.fieldStart[field]!;
    seats += history.entryStart[history.fieldStart[field + 1]!]! - history.entryStart[history.fieldStart[field]!]!;
  }
  const observations: Observations = {
    players,
    clubs: history.clubIds.length,
    source,
    fieldClub: new Int32Array(source.length),
    fieldStart: new Int32Array(source.length + 1),
    fieldWeight: new Float64Array(source.length),
    allPairs: new Uint8Array(source.length),
    weight: new Float32Array(entries),
    entryStart: new Int32Array(entries + 1),
    seats: new Int32Array(seats),
  };
  for (let field = 0; field < source.length; field++) copyField(history, observations, field, today);
  return observations;
}

/** What an entry's result tells about one of its players when all the others in the field are known. */
export function seatPrecision(weight: number, fieldWeight: number, size: number): number {
  return (weight * (1 - weight / fieldWeight)) / (size * size);
}
