import { type History, UNKNOWN_PLAYER } from './history';
import { novelty } from './model';
import type { Starts } from './starting-values';

/** A pair in which somebody played for the first time. */
export interface Debut {
  entry: number;
  /** The other player, or -1 when both were new. */
  partner: number;
  partnerSessions: number;
}

export interface Careers {
  /** By player, with the sessions behind a starting value. */
  sessions: Float64Array;
  boards: Float64Array;
  /** Minus infinity for somebody who has not played. */
  lastDay: Float64Array;
  /** By entry: the mean share of the newcomer term that its players carried that day. */
  entryNovelty: Float32Array;
  /** By field. */
  debuts: Map<number, Debut[]>;
}

/** One player's running figures sit side by side, since fetching them from memory is most of the work. */
const SESSIONS = 0;
const HUNDREDTHS_OF_BOARDS = 1;
const LAST_DAY = 2;
const LAST_SESSION = 3;
const BEFORE_TODAY = 4;
const WIDTH = 5;
const NEVER = -(2 ** 30);

/** Follows each player through `fields`, which are in date order. */
export function followCareers(history: History, fields: Int32Array, starts: Starts): Careers {
  const { fieldDay, fieldSession, fieldStart, entryStart, entryBoards, seatPlayer } = history;
  const state = new Int32Array(starts.playerIds.length * WIDTH);
  starts.sessions.forEach((sessions, player) => {
    state[player * WIDTH + SESSIONS] = sessions;
    state[player * WIDTH + LAST_DAY] = NEVER;
    state[player * WIDTH + LAST_SESSION] = -1;
  });
  const entryNovelty = new Float32Array(entryBoards.length);
  const debuts = new Map<number, Debut[]>();
  const experience = (player: number) => (player === UNKNOWN_PLAYER ? 0 : state[player * WIDTH + BEFORE_TODAY]!);

  function noteDebut(field: number, entry: number): void {
    const [a, b] = [seatPlayer[entryStart[entry]!]!, seatPlayer[entryStart[entry]! + 1]!];
    const partnerSessions = experience(a) + experience(b);
    if (!debuts.has(field)) debuts.set(field, []);
    debuts
      .get(field)!
      .push({ entry, partner: partnerSessions === 0 ? -1 : experience(a) > 0 ? a : b, partnerSessions });
  }

  /** Experience counts earlier days only, so the order of one day's sessions cannot matter. */
  function startDay(field: number): void {
    const day = fieldDay[field]!;
    for (let seat = entryStart[fieldStart[field]!]!, end = entryStart[fieldStart[field + 1]!]!; seat < end; seat++) {
      const at = seatPlayer[seat]! * WIDTH;
      if (at < 0 || state[at + LAST_DAY] === day) continue;
      state[at + LAST_DAY] = day;
      state[at + BEFORE_TODAY] = state[at + SESSIONS]!;
    }
  }

  function followField(field: number): void {
    const session = fieldSession[field]!;
    for (let entry = fieldStart[field]!, last = fieldStart[field + 1]!; entry < last; entry++) {
      const first = entryStart[entry]!;
      const end = entryStart[entry + 1]!;
      const boards = (100 * entryBoards[entry]! + 0.5) | 0;
      let sum = 0;
      let debut = false;
      for (let seat = first; seat < end; seat++) {
        const at = seatPlayer[seat]! * WIDTH;
        let before = 0;
        if (at >= 0) {
          if (state[at + LAST_SESSION] !== session) state[at + SESSIONS]!++;
          state[at + LAST_SESSION] = session;
          state[at + HUNDREDTHS_OF_BOARDS]! += boards;
          before = state[at + BEFORE_TODAY]!;
        }
        sum += novelty(before);
        debut ||= before === 0;
      }
      entryNovelty[entry] = sum / (end - first);
      if (debut && end - first === 2) noteDebut(field, entry);
    }
  }

  for (let i = 0; i < fields.length; i++) {
    startDay(fields[i]!);
    followField(fields[i]!);
  }
  const column = (offset: number) => starts.sessions.map((_, player) => state[player * WIDTH + offset]!);
  return {
    sessions: column(SESSIONS),
    boards: column(HUNDREDTHS_OF_BOARDS).map((hundredths) => hundredths / 100),
    lastDay: column(LAST_DAY).map((day) => (day === NEVER ? -Infinity : day)),
    entryNovelty,
    debuts,
  };
}
