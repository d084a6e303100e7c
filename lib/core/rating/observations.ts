import { Column } from './column';
import { type History, UNKNOWN_PLAYER } from './history';
import { ageWeight, boardVariance, PLAYER_SD } from './model';

/**
 * The results that count, weighed and laid out club by club. A seat holds a visit, which is one player at one club,
 * so a pass over the results stays within a short run of numbers at a time. With players' own numbers in the seats,
 * waiting for memory made each pass twice as slow.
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
  /** The unknown players at club c all have the number `players + c`. */
  visitPlayer: Int32Array;
  visitClub: Int32Array;
}

/** Keeps the order within each club, and leaves out fields with nobody in them. */
function byClub({ fieldClub, fieldStart, entryStart, clubIds }: History, fields: Int32Array) {
  const next = new Int32Array(clubIds.length + 1);
  let [entries, seats] = [0, 0];
  for (let i = 0; i < fields.length; i++) {
    const first = fieldStart[fields[i]!]!;
    const end = fieldStart[fields[i]! + 1]!;
    if (end > first) next[fieldClub[fields[i]!]! + 1]!++;
    entries += end - first;
    seats += entryStart[end]! - entryStart[first]!;
  }
  for (let club = 0; club < clubIds.length; club++) next[club + 1]! += next[club]!;
  const source = new Int32Array(next[clubIds.length]!);
  for (let i = 0; i < fields.length; i++) {
    const field = fields[i]!;
    if (fieldStart[field + 1]! > fieldStart[field]!) source[next[fieldClub[field]!]!++] = field;
  }
  return { source, entries, seats };
}

/** The weight of an entry's result on its own day. Each unknown player adds their whole spread to the luck. */
export function entryWeight(boards: number, fieldEntries: number, players: number, unknown: number): number {
  return 1 / (boardVariance(fieldEntries, players) / boards + (unknown * PLAYER_SD * PLAYER_SD) / (players * players));
}

type Layout = Omit<Observations, 'visitPlayer' | 'visitClub'>;

/** Unknown players are given their club's number here; the seats hold visits only after `seatVisits`. */
function copyField(history: History, layout: Layout, field: number, today: number): void {
  const { entryStart, seatPlayer, entryBoards } = history;
  const { source, weight, seats, entryStart: starts } = layout;
  const first = history.fieldStart[source[field]!]!;
  const entries = history.fieldStart[source[field]! + 1]! - first;
  const club = history.fieldClub[source[field]!]!;
  const faded = ageWeight(today - history.fieldDay[source[field]!]!);
  const pairWeight = faded * entryWeight(1, entries, 2, 0);
  let entry = layout.fieldStart[field]!;
  let seat = starts[entry]!;
  let total = 0;
  let allPairs = 1;
  for (let from = first; from < first + entries; from++) {
    const size = entryStart[from + 1]! - entryStart[from]!;
    let unknown = 0;
    for (let i = entryStart[from]!, end = i + size; i < end; i++) {
      const player = seatPlayer[i]!;
      if (player === UNKNOWN_PLAYER) unknown++;
      seats[seat++] = player === UNKNOWN_PLAYER ? layout.players + club : player;
    }
    if (size !== 2) allPairs = 0;
    const boards = entryBoards[from]!;
    weight[entry] =
      size === 2 && unknown === 0 ? pairWeight * boards : faded * entryWeight(boards, entries, size, unknown);
    total += weight[entry]!;
    starts[++entry] = seat;
  }
  layout.fieldStart[field + 1] = entry;
  layout.fieldClub[field] = club;
  layout.fieldWeight[field] = total;
  layout.allPairs[field] = allPairs;
}

function seatVisits({ players, clubs, fieldClub, fieldStart, entryStart, seats }: Layout) {
  const [player, club] = [new Column(Int32Array), new Column(Int32Array)];
  const latestVisit = new Int32Array(players + clubs).fill(-1);
  let firstOfClub = 0;
  for (let field = 0; field < fieldClub.length; field++) {
    if (field > 0 && fieldClub[field] !== fieldClub[field - 1]) firstOfClub = player.length;
    for (let seat = entryStart[fieldStart[field]!]!, end = entryStart[fieldStart[field + 1]!]!; seat < end; seat++) {
      const who = seats[seat]!;
      if (latestVisit[who]! < firstOfClub) {
        latestVisit[who] = player.length;
        player.push(who);
        club.push(fieldClub[field]!);
      }
      seats[seat] = latestVisit[who]!;
    }
  }
  return { visitPlayer: player.finish(), visitClub: club.finish() };
}

export function observe(history: History, fields: Int32Array, players: number, today: number): Observations {
  const { source, entries, seats } = byClub(history, fields);
  const layout: Layout = {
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
  for (let field = 0; field < source.length; field++) copyField(history, layout, field, today);
  return { ...layout, ...seatVisits(layout) };
}

/** Writes each visit's player's value into `byVisit`. */
export function toVisits({ visitPlayer }: Observations, byPlayer: Float64Array, byVisit: Float64Array): Float64Array {
  for (let visit = 0; visit < visitPlayer.length; visit++) byVisit[visit] = byPlayer[visitPlayer[visit]!]!;
  return byVisit;
}

/** Writes the sum over each player's visits into `byPlayer`. */
export function toPlayers({ visitPlayer }: Observations, byVisit: Float64Array, byPlayer: Float64Array): Float64Array {
  byPlayer.fill(0);
  for (let visit = 0; visit < visitPlayer.length; visit++) byPlayer[visitPlayer[visit]!]! += byVisit[visit]!;
  return byPlayer;
}

/** What an entry's result tells about one of its players when all the others in the field are known. */
export function seatPrecision(weight: number, fieldWeight: number, size: number): number {
  return (weight * (fieldWeight - weight)) / (fieldWeight * size * size);
}
