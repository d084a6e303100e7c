import { Column } from './column';
import { type Observations, seatPrecision } from './observations';

/** Who has played where: one visit for each player and club, in order of club. */
export interface Attendance {
  club: Int32Array;
  player: Int32Array;
  /** The share of the player's results that were at that club. */
  share: Float32Array;
  /** What those results tell about the player, as one over a variance. */
  precision: Float32Array;
  /** By player: the sum of that over all clubs. */
  playerPrecision: Float64Array;
  /** By player: the visit that tells most, or -1. */
  mainVisit: Int32Array;
}

function listVisits(observations: Observations) {
  const { players, fieldClub, fieldStart, fieldWeight, entryStart, weight, seats } = observations;
  const [club, player] = [new Column(Int32Array), new Column(Int32Array)];
  const [count, precision] = [new Column(Float32Array), new Column(Float32Array)];
  const counts = new Int32Array(players + observations.clubs);
  const precisions = new Float64Array(counts.length);
  const present: number[] = [];
  for (let field = 0; field < fieldClub.length; field++) {
    for (let entry = fieldStart[field]!, last = fieldStart[field + 1]!; entry < last; entry++) {
      const end = entryStart[entry + 1]!;
      const told = seatPrecision(weight[entry]!, fieldWeight[field]!, end - entryStart[entry]!);
      for (let seat = entryStart[entry]!; seat < end; seat++) {
        const who = seats[seat]!;
        if (counts[who]!++ === 0 && who < players) present.push(who);
        precisions[who]! += told;
      }
    }
    if (field + 1 < fieldClub.length && fieldClub[field + 1] === fieldClub[field]) continue;
    for (const who of present) {
      club.push(fieldClub[field]!);
      player.push(who);
      count.push(counts[who]!);
      precision.push(precisions[who]!);
      counts[who] = precisions[who] = 0;
    }
    present.length = 0;
  }
  return { club: club.finish(), player: player.finish(), count: count.finish(), precision: precision.finish() };
}

export function takeAttendance(observations: Observations, clubIds: readonly string[]): Attendance {
  const { club, player, count, precision } = listVisits(observations);
  const results = new Float64Array(observations.players);
  const playerPrecision = new Float64Array(observations.players);
  const mainVisit = new Int32Array(observations.players).fill(-1);
  for (let visit = 0; visit < club.length; visit++) {
    const who = player[visit]!;
    const main = mainVisit[who]!;
    results[who]! += count[visit]!;
    playerPrecision[who]! += precision[visit]!;
    // A tie goes by name, which unlike a club's number does not depend on the order of the results.
    const lead = main < 0 ? 1 : precision[visit]! - precision[main]!;
    if (lead > 0 || (lead === 0 && clubIds[club[visit]!]! < clubIds[club[main]!]!)) mainVisit[who] = visit;
  }
  const share = count.map((each, visit) => each / results[player[visit]!]!);
  return { club, player, share, precision, playerPrecision, mainVisit };
}
