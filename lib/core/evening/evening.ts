import { meanBy, memoize, sumBy } from 'es-toolkit';
import type { TravellerLine } from '../bridge/traveller';
import { remember } from '../remember';
import type { Direction } from '../results';
import { PERCENT_PER_IMP } from '../scoring/rating-percent';
import {
  type Method,
  rescoreLine,
  type ScoredBoard,
  type ScoredLine,
  scoreTravellers,
} from '../scoring/score-travellers';
import { type ScorecardRow, scorecards } from '../scoring/scorecard';
import { type Boards, type Rescoring, type Side, scoreBoards } from '../session/boards';
import type { SessionDeal } from '../solver/session-deals';
import type { Parts } from './parts';
import { gapsOf, likeTables, splitBoard } from './split-board';
import { type NoPlay, type TablePlay, tablePlays } from './table-play';

export interface EveningBoard
  extends Pick<ScorecardRow<Side>, 'traveller' | 'board' | 'direction' | 'line' | 'opponents' | 'partner'> {
  /** A percentage of the board's top, or IMPs. */
  score: number;
  /** They add up to the score's distance from average. */
  parts: Parts;
  /** How much of this board's figures goes into the session's. */
  weight: number;
  /** What one of its units is worth in percentage points, as for rating. */
  inPercent: number;
  play: TablePlay | null;
  /** Why it has one part only. `alone` is a strain that no other table played, with no solved deal to go by. */
  whole: NoPlay | 'alone' | null;
  /** The other tables where the same side played in the same strain, and declarer's average there. */
  field: { tables: number; tricks: number } | null;
  /** In teams, the IMPs or points that the two tables won together. */
  match: number | null;
}

export interface Evening {
  unit: 'percent' | 'imps';
  average: number;
  boards: EveningBoard[];
  /** The figure that the boards should come to, in the same unit. Null where the result is in another. */
  result: number | null;
}

/** A match result belongs to two tables. To tell them apart, each is compared with all that held the same cards. */
function tableMethod(method: Method): Method {
  const { by, together } = method;
  // Dividing by the results makes the two tables of a lone match add up to its swing.
  if (by === 'team-imps') return { by: 'cross-imps', divisor: 'results', together };
  return by === 'point-a-board' ? { by: 'matchpoints', shortBoards: 'neuberg', together } : method;
}

function resultOf({ scoring }: Boards, { method, totals }: Rescoring, side: Side): number | null {
  const ours = totals.get(side);
  if (!ours) return null;
  if (scoring.kind === 'teams') return method.by === 'team-imps' ? ours.total : ours.percent;
  if (method.by === 'matchpoints') return side.publishedPercent;
  if (side.total === null || scoring.unit === 'victory-points') return null;
  // Some scorers publish IMPs a board.
  const whole = side.total * ours.boards;
  return Math.abs(whole - ours.total) < Math.min(0.05 * ours.boards, Math.abs(side.total - ours.total))
    ? whole
    : side.total;
}

const pairAt = (line: TravellerLine, direction: Direction): string | undefined =>
  line.pairs?.[direction === 'NS' ? 'ns' : 'ew'];

/** Scores a session once, and then explains any side's part in it. `pairs` keeps to some of a team's pairs. */
export function explainSession(
  session: Boards,
  deals: readonly SessionDeal[],
): (side: Side, pairs?: readonly string[]) => Evening {
  const rescoring = scoreBoards(session);
  const method = tableMethod(rescoring.method);
  const teams = method !== rescoring.method;
  const { travellers } = session;
  const { scored, comparedIn } = remember(travellers, 'compared', () => {
    const scored = teams ? scoreTravellers(travellers, method) : rescoring.scored;
    return { scored, comparedIn: new Map(scored.flatMap((board) => board.lines.map(({ line }) => [line, board]))) };
  });
  const readPlays = () => {
    const plays = tablePlays(travellers, deals);
    const isPlay = (play?: TablePlay | NoPlay): play is TablePlay => typeof play === 'object';
    const playsOn = memoize(({ lines }: ScoredBoard) => lines.map(({ line }) => plays.get(line)).filter(isPlay));
    return { plays, playsOn, usualGaps: gapsOf([...plays.values()].filter(isPlay)) };
  };
  const { plays, playsOn, usualGaps } = remember(travellers, 'plays', readPlays, JSON.stringify(deals));
  const percents = method.by === 'matchpoints';
  const average = percents ? 50 : 0;

  function explainBoard(row: ScorecardRow<Side>): EveningBoard[] {
    const { traveller, board, direction, line, opponents, partner } = row;
    const [compared, play] = [comparedIn.get(line), plays.get(line)];
    if (!compared || !play) return [];
    const side = direction === 'NS' ? 'ns' : 'ew';
    const scoreOf = (points?: ScoredLine): number => (points?.[side] ?? 0) * (points?.top ? 100 / points.top : 1);
    const at = compared.lines.findIndex((each) => each.line === line);
    const score = scoreOf(compared.lines[at]);
    const summed = method.by === 'cross-imps' && method.divisor === 'none' ? Math.max(1, compared.lines.length - 1) : 1;
    const facts = {
      ...{ traveller, board, direction, line, opponents, partner, score },
      weight: compared.lines[at]?.top || 1,
      inPercent: percents ? 1 : PERCENT_PER_IMP / summed,
      match: teams ? (rescoring.points.get(line)?.[side] ?? null) : null,
    };
    if (typeof play === 'string') {
      const parts = { [play === 'passed' ? 'contract' : 'unsplit']: score - average };
      return [{ ...facts, parts, play: null, whole: play, field: null }];
    }
    const others = playsOn(compared).filter((other) => other !== play);
    // Every table of the board that has this score would get the same answer.
    const rescored = (instead: number): ScoredLine | undefined =>
      remember(travellers, `${traveller} ${compared.section} ${line.score} as ${instead}`, () =>
        rescoreLine(compared, at, instead, method),
      );
    const worthOf = (instead: number): number =>
      (instead === line.score ? score : scoreOf(rescored(instead))) - average;
    const parts = splitBoard({ direction, play, others, usualGaps, worthOf });
    const like = likeTables(play, others);
    const field = like.length > 0 ? { tables: like.length, tricks: meanBy(like, ({ tricks }) => tricks) } : null;
    return [{ ...facts, parts: parts ?? { unsplit: score - average }, play, whole: parts ? null : 'alone', field }];
  }

  return (side, pairs) => {
    const rows = (scorecards(session.sides, scored, [side]).get(side) ?? []).filter(
      ({ line, direction }) => !pairs || pairs.includes(pairAt(line, direction) ?? ''),
    );
    const boards = rows.flatMap(explainBoard);
    const tops = percents ? sumBy(boards, ({ weight }) => weight) : 1;
    return {
      unit: percents ? 'percent' : 'imps',
      average,
      boards: boards.map((board) => ({ ...board, weight: board.weight / tops })),
      result: pairs ? null : resultOf(session, rescoring, side),
    };
  };
}
