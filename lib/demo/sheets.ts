import { showWeekday } from '@/lib/core/display';
import { CONGRESS, type SimulatedSession } from '@/lib/core/rating/simulate';
import { newEntry, newSeat, newSheet, type Sheet } from '@/lib/core/review/sheet';

export function eventName({ club, date }: SimulatedSession): string {
  return club === CONGRESS ? 'Congress Pairs' : `${showWeekday(date)} Pairs`;
}

/** Hundredths of a green point for the first three places. */
const AWARDS = [42, 29, 21];

/** A simulated session as a club would have scored it. */
export function sheetOf(session: SimulatedSession, personId: (key: string) => string | null): Sheet {
  const { date, boards, winners } = session;
  const tables = Math.ceil(session.entries.length / 2);
  const top = 2 * (tables - 1) * boards;
  const entries = session.entries.map(({ direction, players, percent }, index) => {
    const ahead = session.entries.filter((other) => other.direction === direction && other.percent > percent).length;
    const table = (index % tables) + 1;
    return newEntry({
      number: String(winners === 2 ? table : index + 1),
      table,
      direction: direction ?? (index < tables ? 'NS' : 'EW'),
      total: Math.round(percent * top) / 100,
      publishedPercent: percent,
      players: players.map((key) =>
        newSeat({ personId: personId(key), matchedBy: 'number', green: AWARDS[ahead] ?? 0 }),
      ),
    });
  });
  return newSheet({ date, boards, winners, unit: 'matchpoints', entries });
}
