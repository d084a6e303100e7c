import type { Traveller, TravellerLine } from '../bridge/traveller';
import { capitalized } from '../display';
import { remember } from '../remember';
import type { Direction, EventKind } from '../results';
import { compareNumbers } from '../scoring/fields';
import type { SessionScoring } from '../scoring/rating-percent';
import { fitMethod, type Recomputed } from '../scoring/recompute';
import { type Method, type ScoredBoard, type ScoredLine, scoreTravellers } from '../scoring/score-travellers';
import { topsOf } from '../scoring/tops';
import { fieldsOf } from './fields';
import { entryLabeller, playerName } from './labels';
import { type Players, playerOf } from './players';
import { scoringOf } from './score-session';
import type { Entry, Session } from './session';
import { type EventResult, resultOf } from './show-result';

/** An entry with its result and its names, and nothing of anybody's rating. */
export interface Side
  extends Pick<
    Entry,
    'section' | 'direction' | 'number' | 'opponent' | 'place' | 'tied' | 'total' | 'publishedPercent' | 'percent'
  > {
  result: EventResult;
  /** From 1 within the session, for addresses. */
  position: number;
  /** "Pair 3 North-South" */
  label: string;
  names: string;
  /** The title of its field. */
  field: string;
  /** The reader played in it. */
  own: boolean;
}

/** A session as its travellers tell it. */
export interface Boards {
  scoring: SessionScoring;
  /** Field by field, best first. */
  sides: Side[];
  travellers: Traveller[];
}

export function boardsOf(kind: EventKind, session: Session, players: Players, readerId: string | null = null): Boards {
  const all = remember(session, 'sides', () => sidesOf(kind, session, players));
  const marked = (): Side[] => {
    const isOwn = all.entries.map((entry) => entry.players.some((each) => playerOf(each, players)?.id === readerId));
    if (!isOwn.includes(true)) return all.sides;
    const sides = all.sides.map((side, index) => (isOwn[index] ? { ...side, own: true } : side));
    if (Object.isFrozen(session)) Object.freeze(sides);
    return sides;
  };
  const sides = readerId === null ? all.sides : remember(session, 'own sides', marked, readerId);
  return { scoring: all.scoring, sides, travellers: session.travellers ?? [] };
}

function sidesOf(
  kind: EventKind,
  session: Session,
  players: Players,
): Omit<Boards, 'travellers'> & { entries: Entry[] } {
  const label = entryLabeller(kind, session);
  const inOrder = session.entries.toSorted((a, b) =>
    compareNumbers(`${a.section} ${a.number} ${a.direction}`, `${b.section} ${b.number} ${b.direction}`),
  );
  const positions = new Map(inOrder.map((entry, index) => [entry, index + 1]));
  const fields = fieldsOf(session);
  const sides = fields.flatMap(({ title, entries }) =>
    entries.map((entry): Side => {
      const { section, direction, number, opponent, place, tied, total, publishedPercent, percent } = entry;
      const names = entry.players
        .map((occupant) => playerName(occupant, players))
        .join(entry.players.length > 2 ? ', ' : ' & ');
      return {
        ...{ section, direction, number, opponent, place, tied, total, publishedPercent, percent },
        result: resultOf(session, entry),
        position: positions.get(entry) ?? 0,
        label: capitalized(label(entry)),
        names: entry.teamName ?? names,
        field: title,
        own: false,
      };
    }),
  );
  if (Object.isFrozen(session)) Object.freeze(sides);
  return { scoring: scoringOf(kind, session), sides, entries: fields.flatMap(({ entries }) => entries) };
}

export interface Rescoring {
  method: Method;
  scored: ScoredBoard[];
  /** Lacks the tables that didn't play. */
  points: Map<TravellerLine, ScoredLine>;
  /** The side that had a top. */
  tops: Map<TravellerLine, Direction>;
  totals: Map<Side, Recomputed | null>;
}

/** Our own figures, by the method nearest to the scorer's. */
export function scoreBoards({ scoring, sides, travellers }: Boards): Rescoring {
  const { recomputed, ...scores } = remember(travellers, 'scores', () => {
    const { method, recomputed } = fitMethod(scoring, sides, travellers);
    const scored = scoreTravellers(travellers, method);
    const points = new Map(scored.flatMap(({ lines }) => lines.map((each) => [each.line, each])));
    return { method, recomputed, scored, points, tops: topsOf(scored, method) };
  });
  const totals = remember(
    sides,
    'totals',
    () => new Map(sides.map((side, index) => [side, recomputed[index] ?? null])),
  );
  return { ...scores, totals };
}

export function pointsName({ by }: Method): string {
  return by === 'matchpoints' ? 'Matchpoints' : by === 'point-a-board' ? 'Points' : 'IMPs';
}

/** "Board 3", or "Board 3 (again)" once the numbering has started again. */
export function boardTitles(travellers: readonly Traveller[]): string[] {
  const seen = new Map<number, number>();
  return travellers.map(({ board }) => {
    const times = (seen.get(board) ?? 0) + 1;
    seen.set(board, times);
    return times === 1 ? `Board ${board}` : `Board ${board} (${times === 2 ? 'again' : `time ${times}`})`;
  });
}
