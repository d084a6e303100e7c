import { type Observations, seatPrecision } from './observations';

/**
 * Every two players who have shared an entry, listed once, in the earlier of their two rows. Rows go club by club, so
 * that a pass over them keeps meeting the same few players.
 */
export interface Partnerships {
  /** By row. */
  player: Int32Array;
  /** Row r's partnerships run from `start[r]` up to `start[r + 1]`. */
  start: Int32Array;
  /** The partner's row. */
  partner: Int32Array;
  /** The square root of their results together, so that a regular partner counts more but not for everything. */
  closeness: Float32Array;
  /** The part of what is known about each of them that comes from their results together. */
  precision: Float32Array;
  /** By player. */
  totalCloseness: Float64Array;
  /** For each player, writes the sum over their partners of `values` (one for each partnership) times `x`. */
  sumOverPartners(values: Float32Array, x: Float64Array, out: Float64Array): void;
}

/** One record for each two players in each entry. */
interface Records {
  /** By row: where its records end. */
  next: Int32Array;
  /** The later of the two rows. */
  other: Int32Array;
  precision: Float32Array;
}

/** Puts each player beside the others of the club where they have played most. Unknown players come after all rows. */
function arrangeRows({ players, visitPlayer, visitResults }: Observations) {
  const most = new Int32Array(players);
  for (let visit = 0; visit < visitPlayer.length; visit++) {
    const who = visitPlayer[visit]!;
    if (who < players && visitResults[visit]! > most[who]!) most[who] = visitResults[visit]!;
  }
  const player = new Int32Array(players);
  const row = new Int32Array(players).fill(-1);
  let rows = 0;
  for (let visit = 0; visit < visitPlayer.length; visit++) {
    const who = visitPlayer[visit]!;
    if (who >= players || row[who]! >= 0 || visitResults[visit] !== most[who]) continue;
    player[rows] = who;
    row[who] = rows++;
  }
  const visitRow = new Int32Array(visitPlayer.length).fill(rows);
  for (let visit = 0; visit < visitPlayer.length; visit++) {
    if (visitPlayer[visit]! < players) visitRow[visit] = row[visitPlayer[visit]!]!;
  }
  return { player: player.subarray(0, rows), visitRow };
}

/** `Math.min` without a branch, which the processor would guess wrong half the time. */
function lesser(a: number, b: number): number {
  return b + ((a - b) & ((a - b) >> 31));
}

function fileRecords(observations: Observations, visitRow: Int32Array, rows: number): Records {
  const { allPairs, fieldStart, fieldWeight, entryStart, weight, seats } = observations;
  const next = new Int32Array(rows + 2);

  function countField(field: number): void {
    const last = fieldStart[field + 1]!;
    if (allPairs[field] === 1) {
      for (let seat = entryStart[fieldStart[field]!]!, end = entryStart[last]!; seat < end; seat += 2) {
        next[lesser(visitRow[seats[seat]!]!, visitRow[seats[seat + 1]!]!) + 1]!++;
      }
      return;
    }
    for (let entry = fieldStart[field]!; entry < last; entry++) {
      for (let i = entryStart[entry]! + 1; i < entryStart[entry + 1]!; i++) {
        for (let j = entryStart[entry]!; j < i; j++) next[lesser(visitRow[seats[i]!]!, visitRow[seats[j]!]!) + 1]!++;
      }
    }
  }

  for (let field = 0; field < allPairs.length; field++) countField(field);
  for (let row = 1; row < next.length; row++) next[row]! += next[row - 1]!;
  const other = new Int32Array(next[rows + 1]!);
  const precision = new Float32Array(other.length);

  function file(seat: number, partnerSeat: number, told: number): void {
    const a = visitRow[seats[seat]!]!;
    const b = visitRow[seats[partnerSeat]!]!;
    const row = lesser(a, b);
    const at = next[row]!++;
    other[at] = a + b - row;
    precision[at] = told;
  }

  function fileField(field: number): void {
    const total = fieldWeight[field]!;
    for (let entry = fieldStart[field]!, last = fieldStart[field + 1]!; entry < last; entry++) {
      const first = entryStart[entry]!;
      const end = entryStart[entry + 1]!;
      const told = seatPrecision(weight[entry]!, total, end - first);
      if (end - first === 2) file(first, first + 1, told);
      else for (let i = first + 1; i < end; i++) for (let j = first; j < i; j++) file(i, j, told);
    }
  }

  for (let field = 0; field < allPairs.length; field++) fileField(field);
  return { next, other, precision };
}

/** Merges the records of the same two players, in place: the writing never overtakes the reading. */
function mergeRecords({ next, other, precision }: Records, player: Int32Array, players: number): Partnerships {
  const rows = player.length;
  const start = new Int32Array(rows + 1);
  const closeness = new Float32Array(other.length);
  const rowCloseness = new Float64Array(rows);
  const results = new Int32Array(rows + 1);
  const sums = new Float64Array(rows + 1);

  function mergeRow(row: number): void {
    let count = start[row]!;
    let met = count;
    for (let record = row === 0 ? 0 : next[row - 1]!, end = next[row]!; record < end; record++) {
      const mate = other[record]!;
      other[met] = mate;
      // Adds 1 at a first meeting, again without a branch.
      met += (results[mate]!++ - 1) >>> 31;
      sums[mate]! += precision[record]!;
    }
    for (let i = count; i < met; i++) {
      const mate = other[i]!;
      if (mate !== row && mate < rows) {
        const close = Math.fround(Math.sqrt(results[mate]!));
        rowCloseness[row]! += close;
        rowCloseness[mate]! += close;
        other[count] = mate;
        closeness[count] = close;
        precision[count++] = sums[mate]!;
      }
      results[mate] = 0;
      sums[mate] = 0;
    }
    start[row + 1] = count;
  }

  for (let row = 0; row < rows; row++) mergeRow(row);
  const totalCloseness = new Float64Array(players);
  for (let row = 0; row < rows; row++) totalCloseness[player[row]!] = rowCloseness[row]!;
  return {
    player,
    start,
    partner: other,
    closeness: closeness.subarray(0, start[rows]),
    precision: precision.subarray(0, start[rows]),
    totalCloseness,
    sumOverPartners: partnerSummer(player, start, other),
  };
}

export function findPartnerships(observations: Observations): Partnerships {
  const { player, visitRow } = arrangeRows(observations);
  return mergeRecords(fileRecords(observations, visitRow, player.length), player, observations.players);
}

function partnerSummer(player: Int32Array, start: Int32Array, partner: Int32Array): Partnerships['sumOverPartners'] {
  const given = new Float64Array(player.length);
  const found = new Float64Array(player.length);

  function sumRow(row: number, values: Float32Array): number {
    const own = given[row]!;
    let sum = 0;
    for (let i = start[row]!, end = start[row + 1]!; i < end; i++) {
      const other = partner[i]!;
      const value = values[i]!;
      sum += value * given[other]!;
      found[other]! += value * own;
    }
    return sum;
  }

  function takeIn(x: Float64Array): void {
    for (let row = 0; row < player.length; row++) given[row] = x[player[row]!]!;
  }

  return (values, x, out) => {
    takeIn(x);
    found.fill(0);
    out.fill(0);
    // Only earlier rows add to a row, so it is complete by the time it is reached.
    for (let row = 0; row < player.length; row++) out[player[row]!] = found[row]! + sumRow(row, values);
  };
}

export function squares(values: Float32Array): Float32Array {
  const squared = new Float32Array(values.length);
  for (let i = 0; i < values.length; i++) squared[i] = values[i]! * values[i]!;
  return squared;
}
