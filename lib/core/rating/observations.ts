import { Column } from './column';
import { fading } from './fading';
import { type History, UNKNOWN_PLAYER } from './history';
import { boardVariance, PLAYER_SD } from './model';

/**
 * The results that count, weighed and laid out club by club. A seat holds a visit, which is one player at one club,
 * so a pass over the results stays within a short run of numbers at a time. With players' own numbers in the seats,
 * waiting for memory made each pass twice as slow.
 *
 * Each pass is an inner function that takes one field and closes over its arrays. V8 then compiles the arrays in as
 * constants, in a thread's first fit, and that is twice as fast as passing them in.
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
  /** How many seats hold the visit. */
  visitResults: Int32Array;
  /** What those results tell about the player, as one over a variance. */
  visitPrecision: Float64Array;
}

/** Keeps the order within each club, and leaves out fields with nobody in them. */
function byClub(history: History, fields: Int32Array, today: number) {
  const { fieldClub, fieldDay, fieldStart, entryStart, clubIds } = history;
  const next = new Int32Array(clubIds.length + 1);
  let seatCount = 0;
  for (let i = 0; i < fields.length; i++) {
    const first = fieldStart[fields[i]!]!;
    const end = fieldStart[fields[i]! + 1]!;
    if (end > first) next[fieldClub[fields[i]!]! + 1]!++;
    seatCount += entryStart[end]! - entryStart[first]!;
  }
  for (let club = 0; club < clubIds.length; club++) next[club + 1]! += next[club]!;
  const count = next[clubIds.length]!;
  const source = new Int32Array(count);
  const clubs = new Int32Array(count);
  const starts = new Int32Array(count + 1);
  const faded = new Float64Array(count);
  const weightOn = fading(history, fields, today);
  for (let i = 0, day = Infinity, left = 0; i < fields.length; i++) {
    const field = fields[i]!;
    const entries = fieldStart[field + 1]! - fieldStart[field]!;
    if (entries === 0) continue;
    if (fieldDay[field] !== day) left = weightOn(fieldDay[field]!);
    day = fieldDay[field]!;
    const at = next[fieldClub[field]!]!++;
    source[at] = field;
    clubs[at] = fieldClub[field]!;
    starts[at + 1] = entries;
    faded[at] = left;
  }
  for (let at = 0; at < count; at++) starts[at + 1]! += starts[at]!;
  return { source, fieldClub: clubs, fieldStart: starts, faded, seatCount };
}

/** The weight of an entry's result on its own day. Each unknown player adds their whole spread to the luck. */
export function entryWeight(boards: number, fieldEntries: number, players: number, unknown: number): number {
  return 1 / (boardVariance(fieldEntries, players) / boards + (unknown * PLAYER_SD * PLAYER_SD) / (players * players));
}

/** Copies the results that count, and numbers the visits on the way. */
function layOut(history: History, fields: Int32Array, players: number, today: number) {
  const { source, fieldClub, fieldStart, faded, seatCount } = byClub(history, fields, today);
  const { fieldStart: fromField, entryStart: fromEntry, seatPlayer, entryBoards } = history;
  const clubs = history.clubIds.length;
  const fieldWeight = new Float64Array(source.length);
  const allPairs = new Uint8Array(source.length).fill(1);
  const weight = new Float32Array(fieldStart[source.length]!);
  const entryStart = new Int32Array(weight.length + 1);
  const seats = new Int32Array(seatCount);
  const visitPlayer = new Column(Int32Array);
  const visitClub = new Column(Int32Array);
  const latestVisit = new Int32Array(players + clubs).fill(-1);

  function addVisit(player: number, club: number): void {
    latestVisit[player] = visitPlayer.length;
    visitPlayer.push(player);
    visitClub.push(club);
  }

  /** Says whether everybody in the field is known. */
  function copySeats(field: number, clubsFirstVisit: number): boolean {
    const club = fieldClub[field]!;
    const end = fromEntry[fromField[source[field]! + 1]!]!;
    let allKnown = true;
    for (
      let from = fromEntry[fromField[source[field]!]!]!, seat = entryStart[fieldStart[field]!]!;
      from < end;
      from++
    ) {
      let player = seatPlayer[from]!;
      if (player === UNKNOWN_PLAYER) {
        player = players + club;
        allKnown = false;
      }
      if (latestVisit[player]! < clubsFirstVisit) addVisit(player, club);
      seats[seat++] = latestVisit[player]!;
    }
    return allKnown;
  }

  function unknownIn(entry: number): number {
    let unknown = 0;
    for (let i = fromEntry[entry]!; i < fromEntry[entry + 1]!; i++) if (seatPlayer[i] === UNKNOWN_PLAYER) unknown++;
    return unknown;
  }

  function weighEntries(field: number, allKnown: boolean): void {
    const first = fieldStart[field]!;
    const end = fieldStart[field + 1]!;
    const perBoard = faded[field]! * entryWeight(1, end - first, 2, 0);
    let total = 0;
    for (let entry = first, from = fromField[source[field]!]!; entry < end; entry++, from++) {
      const size = fromEntry[from + 1]! - fromEntry[from]!;
      if (size === 2 && allKnown) {
        weight[entry] = perBoard * entryBoards[from]!;
      } else {
        weight[entry] = faded[field]! * entryWeight(entryBoards[from]!, end - first, size, unknownIn(from));
        if (size !== 2) allPairs[field] = 0;
      }
      total += weight[entry]!;
      entryStart[entry + 1] = entryStart[entry]! + size;
    }
    fieldWeight[field] = total;
  }

  for (let field = 0, clubsFirstVisit = 0; field < source.length; field++) {
    if (field > 0 && fieldClub[field] !== fieldClub[field - 1]) clubsFirstVisit = visitPlayer.length;
    weighEntries(field, copySeats(field, clubsFirstVisit));
  }
  const visits = { visitPlayer: visitPlayer.finish(), visitClub: visitClub.finish() };
  return { players, clubs, source, fieldClub, fieldStart, fieldWeight, allPairs, weight, entryStart, seats, ...visits };
}

export function observe(history: History, fields: Int32Array, players: number, today: number): Observations {
  const layout = layOut(history, fields, players, today);
  const { fieldStart, fieldWeight, entryStart, weight, seats } = layout;
  const visitResults = new Int32Array(layout.visitPlayer.length);
  const visitPrecision = new Float64Array(visitResults.length);

  function tallyField(field: number): void {
    const total = fieldWeight[field]!;
    for (
      let entry = fieldStart[field]!, last = fieldStart[field + 1]!, seat = entryStart[entry]!;
      entry < last;
      entry++
    ) {
      const end = entryStart[entry + 1]!;
      const told = seatPrecision(weight[entry]!, total, end - seat);
      for (; seat < end; seat++) {
        const visit = seats[seat]!;
        visitResults[visit]!++;
        visitPrecision[visit]! += told;
      }
    }
  }

  for (let field = 0; field < fieldWeight.length; field++) tallyField(field);
  return { ...layout, visitResults, visitPrecision };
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
