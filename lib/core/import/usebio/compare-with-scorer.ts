import { type Finding, warningFinding } from '../../finding';
import { DIRECTIONS, type EventKind, type Traveller } from '../../results';
import { discrepancy, type Fit, fitMethod, mostBoards, type TravellerSession } from '../../scoring/recompute';
import { scoreTravellers } from '../../scoring/score-travellers';
import { entryFinder, sideOf } from '../../scoring/seating';
import { describeEntry } from '../check-entries';
import { roundTo } from '../numbers';
import type { Participant } from './participants';

const TOLERANCE = { percent: 0.1, imps: 1 };

/** A director's award can't be recomputed, and its label can be wrong: `A5050` beside 23 and 11 matchpoints. */
function takeAwardsAsPublished(travellers: readonly Traveller[]): void {
  for (const { lines } of travellers) {
    const tops = new Map<string, number>();
    for (const { section, score, published } of lines) {
      if (score !== null && published.ns !== null && published.ew !== null)
        tops.set(section, published.ns + published.ew);
    }
    for (const line of lines) {
      const { artificial, published } = line;
      const top = tops.get(line.section) ?? 0;
      if (!artificial || published.ns === null || published.ew === null || top <= 0) continue;
      const awarded = { ns: roundTo((100 * published.ns) / top, 2), ew: roundTo((100 * published.ew) / top, 2) };
      const differs = Math.abs(awarded.ns - artificial.ns) > 0.4 || Math.abs(awarded.ew - artificial.ew) > 0.4;
      const sound = [awarded.ns, awarded.ew].every((percent) => percent >= 0 && percent <= 100);
      if (differs && sound) Object.assign(line, { artificial: awarded, adjusted: true });
    }
  }
}

/** Entries whose score the director touched: by a penalty or handicap, or by an award on one of their boards. */
function adjustedEntries(
  entries: readonly Participant[],
  travellers: readonly Traveller[],
  { method }: Fit,
): Set<Participant> {
  const find = entryFinder(entries);
  const adjusted = new Set(entries.filter((entry) => entry.adjusted));
  for (const { lines } of scoreTravellers(travellers, method)) {
    // A weighted score changes every table's matchpoints on its board.
    const weighted = lines.some(({ line }) => line.adjusted && line.score !== null);
    for (const { line } of lines.filter((each) => weighted || each.line.artificial)) {
      for (const entry of DIRECTIONS.flatMap((direction) => sideOf(line, direction, find))) adjusted.add(entry);
    }
  }
  return adjusted;
}

/** For each entry, the first board on which the scorer gave it other points than we do. */
function disputedBoards(
  entries: readonly Participant[],
  travellers: readonly Traveller[],
  { method }: Fit,
): Map<Participant, number> {
  const find = entryFinder(entries);
  const disputed = new Map<Participant, number>();
  for (const { board, lines } of scoreTravellers(travellers, method)) {
    for (const { line, ns, top } of lines) {
      const { ns: north, ew: east } = line.published;
      // Matchpoints may be on another scale than ours, so they are compared as shares of the top.
      const theirs =
        top > 0 && north !== null && east !== null && line.score !== null ? (top * north) / (north + east) : north;
      if (line.score === null || !(Math.abs((theirs ?? ns) - ns) > 0.6)) continue;
      for (const entry of DIRECTIONS.flatMap((direction) => sideOf(line, direction, find))) {
        if (!disputed.has(entry)) disputed.set(entry, board);
      }
    }
  }
  return disputed;
}

function reportDifferences(
  kind: EventKind,
  winners: number | null,
  entries: readonly Participant[],
  travellers: readonly Traveller[],
  fit: Fit,
): Finding[] {
  const adjusted = adjustedEntries(entries, travellers, fit);
  const disputed = disputedBoards(entries, travellers, fit);
  const boards = mostBoards(fit.recomputed);
  const inPercent = fit.method.by === 'matchpoints';
  const differing = entries.flatMap((entry, index) => {
    const ours = fit.recomputed[index];
    const gap = ours && discrepancy(entry, ours, fit.method, boards);
    if (!ours || !gap || Math.abs(gap) <= TOLERANCE[inPercent ? 'percent' : 'imps']) return [];
    // An award on a board or two moves a session's score only a little.
    if (entry.adjusted || (adjusted.has(entry) && Math.abs(gap) < (inPercent ? 2 : 6))) return [];
    const figures = inPercent
      ? `${entry.publishedPercent}%, but the travellers give ${roundTo(ours.percent, 2)}%`
      : `${entry.total} IMPs, but the travellers give ${roundTo(ours.total, 2)}`;
    const where = disputed.has(entry) ? `, and other points on board ${disputed.get(entry)}` : '';
    return { line: entry.line, words: `${describeEntry(kind, entry, winners)} ${figures}${where}` };
  });
  const kept = 'The scorer’s figures are kept. Look for a penalty, a handicap or a board that was changed.';
  if (differing.length <= 6)
    return differing.map(({ line, words }) =>
      warningFinding('recomputed-differs', line, `The scorer gives ${words}. ${kept}`),
    );
  return [
    warningFinding(
      'recomputed-differs',
      null,
      `${differing.length} scores differ from the travellers’. For one, the scorer gives ${differing[0]?.words}. ${kept}`,
    ),
  ];
}

/** Fills in each entry's recomputed percentage and boards, and warns where the scorer's figures really differ. */
export function compareWithScorer(
  session: TravellerSession & { winners: number | null },
  entries: readonly Participant[],
  travellers: readonly Traveller[],
): { scoredTogether: boolean; findings: Finding[] } {
  if (session.kind !== 'teams') takeAwardsAsPublished(travellers);
  const fit = fitMethod(session, entries, travellers);
  for (const [index, entry] of entries.entries()) {
    const ours = fit.recomputed[index];
    // A file that has only some of its travellers says little about the whole session.
    if (!ours || ours.boards < (entry.boards ?? 0) / 2) continue;
    entry.recomputedPercent = roundTo(ours.percent, 2);
    entry.boards = Math.round(ours.boards);
  }
  return {
    scoredTogether: fit.method.together,
    findings: reportDifferences(session.kind, session.winners, entries, travellers, fit),
  };
}
