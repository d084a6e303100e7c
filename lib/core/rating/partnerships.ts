import { type Observations, seatPrecision } from './observations';

/** Every two players who have shared an entry, listed once, under the one with the lower number. */
export interface Partnerships {
  /** Player a's partnerships run from `start[a]` up to `start[a + 1]`. */
  start: Int32Array;
  partner: Int32Array;
  /** The square root of their results together, so that a regular partner counts more but not for everything. */
  closeness: Float32Array;
  /** The part of what is known about each of them that comes from their results together. */
  precision: Float32Array;
  /** By player. */
  totalCloseness: Float64Array;
}

/** Files one record for each two players in each entry. Without `records` it only counts them into `next`. */
function fileRecords(
  observations: Observations,
  next: Int32Array,
  records?: Pick<Partnerships, 'partner' | 'precision'>,
) {
  const { players, fieldStart, fieldWeight, entryStart, weight, seats, visitPlayer } = observations;
  for (let field = 0; field < fieldWeight.length; field++) {
    for (let entry = fieldStart[field]!, last = fieldStart[field + 1]!; entry < last; entry++) {
      const first = entryStart[entry]!;
      const end = entryStart[entry + 1]!;
      for (let i = first + 1; i < end; i++) {
        for (let j = first; j < i; j++) {
          const a = visitPlayer[seats[i]!]!;
          const b = visitPlayer[seats[j]!]!;
          const low = Math.min(a, b);
          const high = a + b - low;
          if (high >= players || low === high) continue;
          const at = next[low]!++;
          if (records === undefined) continue;
          records.partner[at] = high;
          records.precision[at] = seatPrecision(weight[entry]!, fieldWeight[field]!, end - first);
        }
      }
    }
  }
}

export function findPartnerships(observations: Observations): Partnerships {
  const { players } = observations;
  const filed = new Int32Array(players + 1);
  fileRecords(observations, filed.subarray(1));
  for (let player = 0; player < players; player++) filed[player + 1]! += filed[player]!;
  const partner = new Int32Array(filed[players]!);
  const precision = new Float32Array(partner.length);
  fileRecords(observations, filed.slice(), { partner, precision });

  // Records of the same two players are merged in place: the writing never overtakes the reading.
  const start = new Int32Array(players + 1);
  const closeness = new Float32Array(partner.length);
  const totalCloseness = new Float64Array(players);
  const place = new Int32Array(players).fill(-1);
  let count = 0;
  for (let player = 0; player < players; player++) {
    const first = count;
    for (let record = filed[player]!, end = filed[player + 1]!; record < end; record++) {
      const other = partner[record]!;
      if (place[other]! < first) {
        partner[count] = other;
        precision[count] = precision[record]!;
        place[other] = count++;
      } else {
        precision[place[other]!]! += precision[record]!;
      }
      closeness[place[other]!]!++;
    }
    for (let i = first; i < count; i++) {
      closeness[i] = Math.sqrt(closeness[i]!);
      totalCloseness[player]! += closeness[i]!;
      totalCloseness[partner[i]!]! += closeness[i]!;
    }
    start[player + 1] = count;
  }
  return {
    start,
    partner,
    closeness: closeness.subarray(0, count),
    precision: precision.subarray(0, count),
    totalCloseness,
  };
}

/** For each player, writes the sum over their partners of `values` (one for each partnership) times `x`. */
export function sumOverPartners(
  partnerships: Partnerships,
  values: Float32Array,
  x: Float64Array,
  out: Float64Array,
): void {
  const { start, partner } = partnerships;
  out.fill(0);
  for (let player = 0; player + 1 < start.length; player++) {
    const own = x[player]!;
    let sum = 0;
    for (let i = start[player]!, end = start[player + 1]!; i < end; i++) {
      const other = partner[i]!;
      const value = values[i]!;
      sum += value * x[other]!;
      out[other]! += value * own;
    }
    out[player]! += sum;
  }
}

export function squares(values: Float32Array): Float32Array {
  const squared = new Float32Array(values.length);
  for (let i = 0; i < values.length; i++) squared[i] = values[i]! * values[i]!;
  return squared;
}
