import type { Traveller, TravellerLine } from '../bridge/traveller';
import { roundTo } from '../numbers';
import { crossImps } from './cross-imps';
import { datum } from './datum';
import { imps } from './imps';
import { matchpoints, neuberg, topFor } from './matchpoints';

/** How a board's results are compared. Scorers differ in the details, and `fitMethod` finds theirs. */
export type Comparison =
  | {
      by: 'matchpoints';
      /**
       * For a board with fewer results than the rest: Neuberg's formula, scaling in proportion, a tie against each
       * missing result, or leaving the board its own lower top.
       */
      shortBoards: 'neuberg' | 'scaled' | 'tied' | 'own-top';
      /** Decimal places to which each line is rounded. */
      places?: number;
      /** 2 for an individual whose scorer writes a line for North and East, and another for South and West. */
      linesPerTable?: 2;
    }
  /** `drop` scores are left out of the datum at each end. */
  | { by: 'butler'; drop: number; roundDatum: boolean }
  | { by: 'cross-imps'; divisor: 'comparisons' | 'results' | 'none' }
  /** The two tables of a teams match. */
  | { by: 'team-imps' | 'point-a-board' };

export type Method = Comparison & { together: boolean };

export interface ScoredLine {
  line: TravellerLine;
  /** Matchpoints or IMPs. */
  ns: number;
  ew: number;
  /** The most matchpoints there were to win. 0 at IMPs. */
  top: number;
}

/** The tables that were compared with each other on one board. Tables that didn't play it are left out. */
export interface ScoredBoard {
  /** The traveller's position in the session, which tells apart two boards of one number. */
  traveller: number;
  board: number;
  /** Null where the sections were scored together. */
  section: string | null;
  /** North-South's, at Butler scoring. */
  datum: number | null;
  lines: ScoredLine[];
}

/** Law 12C2: average plus is 60% at matchpoints and 3 IMPs at teams. Pairs events commonly give 2. */
const IMPS_FOR_AVERAGE_PLUS = { pairs: 2, teams: 3 };

export function artificialImps(percent: number, game: keyof typeof IMPS_FOR_AVERAGE_PLUS): number {
  return Math.sign(Math.round(percent - 50)) * IMPS_FOR_AVERAGE_PLUS[game];
}

function scoresOf(lines: readonly TravellerLine[]): number[] {
  return lines.flatMap(({ score }) => score ?? []);
}

function scoreMatchpoints(
  lines: readonly TravellerLine[],
  expected: number,
  method: Comparison & { by: 'matchpoints' },
): ScoredLine[] {
  const scores = scoresOf(lines);
  const count = scores.length;
  const top = topFor(Math.max(2, method.shortBoards === 'own-top' ? count : expected / (method.linesPerTable ?? 1)));
  const full = top / 2 + 1;
  const scale = (points: number): number => {
    if (method.shortBoards === 'tied') return points + full - count;
    if (method.shortBoards === 'scaled' && count > 1) return (points * top) / topFor(count);
    return neuberg(points, count, full);
  };
  const round = (points: number): number => (method.places === undefined ? points : roundTo(points, method.places));
  const earned = new Map(matchpoints(scores).map((points, index) => [scores[index], round(scale(points))]));
  return lines.map((line) => {
    const ns = earned.get(line.score ?? undefined);
    if (ns !== undefined) return { line, ns, ew: top - ns, top };
    const { ns: north = 50, ew: east = 50 } = line.artificial ?? {};
    return { line, ns: (top * north) / 100, ew: (top * east) / 100, top };
  });
}

/** `tables` is how many comparisons are added up, each of which an award is worth. */
function scoreImps(lines: readonly TravellerLine[], impsFor: (score: number) => number, tables = 1): ScoredLine[] {
  return lines.map((line) => {
    if (line.score !== null) return { line, ns: impsFor(line.score), ew: 0 - impsFor(line.score), top: 0 };
    const { ns = 50, ew = 50 } = line.artificial ?? {};
    return { line, ns: tables * artificialImps(ns, 'pairs'), ew: tables * artificialImps(ew, 'pairs'), top: 0 };
  });
}

/** Each table is paired with the one where the same teams sat the other way. Both lines carry the board's result. */
function scoreTeams(lines: readonly TravellerLine[], by: 'team-imps' | 'point-a-board'): ScoredLine[] {
  const waiting = new Map<string, TravellerLine[]>();
  const top = by === 'point-a-board' ? 2 : 0;
  return lines.flatMap((line) => {
    if (line.boardImps !== undefined) return [{ line, ns: line.boardImps, ew: 0 - line.boardImps, top }];
    const other = waiting.get(`${line.section} ${line.ew} ${line.ns}`)?.pop();
    if (!other) {
      const key = `${line.section} ${line.ns} ${line.ew}`;
      waiting.set(key, [...(waiting.get(key) ?? []).slice(-3), line]);
      return [];
    }
    const swing = line.score !== null && other.score !== null ? line.score - other.score : null;
    const points = (side: 1 | -1): number => {
      const award =
        (side === 1 ? (line.artificial?.ns ?? other.artificial?.ew) : (line.artificial?.ew ?? other.artificial?.ns)) ??
        50;
      if (by === 'point-a-board') return swing === null ? award / 50 : 1 + Math.sign(side * swing);
      return swing === null ? artificialImps(award, 'teams') : imps(side * swing);
    };
    return [
      { line: other, ns: points(-1), ew: points(1), top },
      { line, ns: points(1), ew: points(-1), top },
    ];
  });
}

function compare(
  lines: readonly TravellerLine[],
  expected: number,
  method: Comparison,
): Pick<ScoredBoard, 'datum' | 'lines'> {
  const scores = scoresOf(lines);
  if (method.by === 'matchpoints') return { datum: null, lines: scoreMatchpoints(lines, expected, method) };
  if (method.by === 'butler') {
    const middle = scores.length > 0 ? datum(scores, { drop: method.drop, round: method.roundDatum }) : null;
    return { datum: middle, lines: scoreImps(lines, (score) => imps(score - (middle ?? 0))) };
  }
  if (method.by !== 'cross-imps') return { datum: null, lines: scoreTeams(lines, method.by) };
  const comparisons = scores.length - 1;
  const factor = { comparisons: 1, results: comparisons / scores.length, none: comparisons }[method.divisor];
  const earned = new Map(crossImps(scores).map((points, index) => [scores[index], points * factor]));
  const tables = method.divisor === 'none' ? Math.max(1, lines.length - 1) : 1;
  return { datum: null, lines: scoreImps(lines, (score) => earned.get(score) ?? 0, tables) };
}

/** Scores every board of a session, in the order of the travellers and then of the sections. */
export function scoreTravellers(travellers: readonly Traveller[], method: Method): ScoredBoard[] {
  const mostResults = new Map<string | null, number>();
  const groups = travellers.flatMap(({ board, lines }, traveller) => {
    const sections = new Map<string | null, TravellerLine[]>();
    for (const line of lines) {
      if (line.score === null && line.artificial === null) continue;
      const section = method.together ? null : line.section;
      const group = sections.get(section) ?? [];
      sections.set(section, group);
      mostResults.set(section, Math.max(group.push(line), mostResults.get(section) ?? 0));
    }
    return [...sections].map(([section, played]) => ({ traveller, board, section, played }));
  });
  return groups.map(({ played, ...board }) => ({
    ...board,
    ...compare(played, mostResults.get(board.section) ?? 0, method),
  }));
}

/** What a table would have earned with another score, while the other tables kept theirs. Not for a teams match. */
export function rescoreLine({ lines }: ScoredBoard, at: number, score: number, method: Method): ScoredLine | undefined {
  const changed = lines.map(({ line }, index) => (index === at ? { ...line, score } : line));
  const tables = (lines[at]?.top ?? 0) / 2 + 1;
  return compare(changed, tables * ((method.by === 'matchpoints' && method.linesPerTable) || 1), method).lines[at];
}
