import { addDays, addMonths, lastDayOf, monthOf } from '@/lib/core/calendar';
import { abfCheckDigit } from '@/lib/core/people/national-number';
import type { MemberDetails, Name } from '@/lib/core/people/types';
import { CONGRESS, type SimulatedSession, simulateFederation } from '@/lib/core/rating/simulate';
import { inventedName } from './names';

/** The club that the demonstration's director, club administrator and player belong to. */
export const HOME_CLUB = 'C1';
export const NEXT_CLUB = 'C2';

export const DEMO_CLUBS = [
  { key: HOME_CLUB, name: 'Larkfield Bridge Club', region: 'North' },
  { key: NEXT_CLUB, name: 'Otterwick Bridge Club', region: 'North' },
  { key: 'C3', name: 'Saltmarsh Bridge Circle', region: 'Coast' },
  { key: 'C4', name: 'Gullhaven Bridge Club', region: 'Coast' },
  { key: CONGRESS, name: 'National Congresses', region: null },
];

export interface DemoPlayer extends Name {
  key: string;
  club: string;
  nationalNumber: string;
  memberNumber: string;
  paidTo: string;
  details: MemberDetails;
  left: string | null;
}

export interface DemoFederation {
  players: DemoPlayer[];
  /** Three years of them, up to a few days ago. */
  sessions: SimulatedSession[];
  /** The home club's next ones, kept back to be uploaded. */
  upcoming: SimulatedSession[];
}

const DAYS = 3 * 364;

/** The same people and scores on any day; only the dates move. */
export function inventFederation(today: string): DemoFederation {
  const simulation = simulateFederation({
    seed: 52,
    clubs: DEMO_CLUBS.length - 1,
    playersPerClub: 44,
    years: 3.1,
    startDate: addDays(today, -DAYS - 2),
    sessionsPerWeek: 1,
    pairsPerSession: 14,
    visitorShare: 0.05,
    congressPairs: 26,
    twoWinnerShare: 0.6,
    turnover: 0.07,
    newcomerDeficit: 5,
    driftPerYear: 1,
    partnerLikeness: 0.3,
  });
  // The simulator holds congresses on one club's night, which would put its players in two places at once.
  const all = [...simulation.sessions]
    .map((session) => (session.club === CONGRESS ? { ...session, date: addDays(session.date, -2) } : session))
    .sort((a, b) => a.date.localeCompare(b.date));
  const cutOff = addDays(today, -2);
  const players = simulation.players.map(({ id, club, left }, index): DemoPlayer => {
    const stem = String(41_000 + index * 37);
    const numbers = { nationalNumber: `${stem}${abfCheckDigit(stem)}`, memberNumber: String(501 + index) };
    const gone = left && left <= cutOff ? left : null;
    // A few are about to lapse.
    const paidTo = gone ?? (index % 17 === 9 ? addDays(today, 20) : lastDayOf(addMonths(monthOf(today), 11)));
    const name = inventedName(index);
    const details = {
      initials: name.firstName.charAt(0),
      birthDate: addDays('1941-03-14', (index * 211) % 9000),
      address1: `${index + 1} Invented Lane`,
      memberType: 'Full',
    };
    return { key: id, club, left: gone, paidTo, details, ...name, ...numbers };
  });
  return {
    players,
    sessions: all.filter(({ date }) => date < cutOff),
    upcoming: all.filter(({ date, club }) => date >= cutOff && club === HOME_CLUB),
  };
}
