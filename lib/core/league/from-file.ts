import { chunk, uniq } from 'es-toolkit';
import { parseContract } from '../bridge/contract';
import type { TravellerLine } from '../bridge/traveller';
import { boardVulnerability } from '../bridge/vulnerability';
import { showList } from '../display';
import { groupBy } from '../group-by';
import { type MatchBoard, otherVenue, type TableResult, type Venue } from '../match/match';
import { boardList } from '../match/notes';
import { type Sheet, sheetOf } from '../match/sheet';
import { foldName } from '../people/compare-names';
import type { EventKind } from '../results';
import { northSouthScore } from '../scoring/contract-score';
import { entryFinder } from '../scoring/seating';
import type { Entry, EntryPlayer, Session } from '../session/session';
import { type BySide, SIDES } from './result';
import { seatPairs } from './seat-pairs';

/** Turns what a file holds into a fixture's sheet. Its `venue` is null where the file doesn't show whose pairs they are. */

export type FileSheet = { sheet: Sheet; notes: string[] } | { problem: string };

export interface FixtureTeams {
  names: BySide<string>;
  /** In each team. */
  pairs: number;
  /** The side whose captain gave the file. */
  from?: Venue;
}

/** The one team that a name in a file could mean: "Otterwick" may be "Otterwick B". */
function sideNamed(text: string | null, names: BySide<string>): Venue | null {
  const words = (name: string): string => ` ${foldName(name)} `;
  const given = words(text ?? '');
  const exact = SIDES.filter((side) => words(names[side]) === given);
  const near = SIDES.filter((side) => words(names[side]).includes(given) || given.includes(words(names[side])));
  const [side, another] = exact.length > 0 ? exact : near;
  return given.trim() && side && !another ? side : null;
}

/** An !Analyser file, which may be either captain's. */
export function sheetFromMatchFile(file: Sheet, { names, pairs, from }: FixtureTeams): FileSheet {
  const used = file.pairs.flatMap((_, pair) =>
    file.rows.some(({ tables }) => tables[pair]?.contract.trim()) ? pair : [],
  );
  if (pairs === 2 ? used.length > 2 : used.length <= 2) {
    return {
      problem: `The file has results for ${used.length} pairs, but this league’s teams have ${pairs}. Check that it is the right file.`,
    };
  }
  const opponents = sideNamed(file.opponents, names);
  if (opponents && opponents === file.venue) {
    return {
      problem: `The file says “${file.venue} against ${file.opponents}”, but in this fixture ${names[opponents]} is the ${opponents} team. If it is the return match, open that fixture. If not, correct the file’s first line.`,
    };
  }
  const kept = <Item>(items: Item[]): Item[] =>
    pairs === 2 && used.length === 2 ? items.filter((_, pair) => used.includes(pair)) : items.slice(0, pairs);
  // A blank file says “at home”, so that word alone can't make one captain's file the other's.
  const believed = (from ?? file.venue) === file.venue ? file.venue : null;
  const sheet = {
    ...file,
    venue: opponents ? otherVenue(opponents) : believed,
    pairs: kept(file.pairs),
    rows: file.rows.map((row) => ({ ...row, tables: kept(row.tables) })),
  };
  const stranger = file.opponents && !opponents;
  return {
    sheet,
    notes: stranger
      ? [`The file’s opponents are “${file.opponents}”. Check that it is this match, and whose pairs these are.`]
      : [],
  };
}

/** A pair at a table. `key` is empty where the file names only its team. */
interface PairAtTable {
  entry: Entry;
  key: string;
}

type Table = { line: TravellerLine; ns: PairAtTable; ew: PairAtTable };
type Boards = { number: number; tables: Table[] }[];

function boardsOf(kind: EventKind, { entries, travellers }: Session): Boards {
  const find = entryFinder(entries);
  const seated = (line: TravellerLine, side: 'ns' | 'ew'): PairAtTable | undefined => {
    const entry = find(line.section, line[side], side === 'ns' ? 'NS' : 'EW');
    return entry && { entry, key: kind === 'teams' ? (line.pairs?.[side] ?? '') : String(entries.indexOf(entry)) };
  };
  return (travellers ?? []).map(({ board, lines }) => ({
    number: board,
    tables: lines.flatMap((line) => {
      const [ns, ew] = [seated(line, 'ns'), seated(line, 'ew')];
      return ns && ew ? { line, ns, ew } : [];
    }),
  }));
}

/** Where a match was scored as a pairs game: the only split in which team-mates never meet, and sit half each way. */
function teamAmongPairs(entries: readonly Entry[], boards: Boards): Entry[] | null {
  const splits = Array.from({ length: 2 ** entries.length }, (_, bits) => entries.filter((_, at) => (bits >> at) & 1));
  const [team, another] = splits.filter(
    (team) =>
      team[0] === entries[0] &&
      team.length === entries.length / 2 &&
      boards.every(
        ({ tables }) =>
          tables.every(({ ns, ew }) => team.includes(ns.entry) !== team.includes(ew.entry)) &&
          (tables.length < team.length ||
            2 * tables.filter(({ ns }) => team.includes(ns.entry)).length === team.length),
      ),
  );
  return team && !another ? team : null;
}

function teamsIn(
  kind: EventKind,
  { entries }: Session,
  boards: Boards,
  { names, pairs }: FixtureTeams,
): [Entry[], Entry[]] | string {
  if (kind !== 'teams') {
    const ours = kind === 'pairs' && entries.length === 2 * pairs && teamAmongPairs(entries, boards);
    if (ours) return [ours, entries.filter((entry) => !ours.includes(entry))];
    return 'The file doesn’t show which pairs made up each team. Export the match as a teams event, or type it in.';
  }
  const named = SIDES.map((side) => {
    const near = entries.filter(({ teamName }) => sideNamed(teamName, names) === side);
    return near.length > 1 ? near.filter(({ teamName }) => foldName(teamName ?? '') === foldName(names[side])) : near;
  });
  const [home = [], away = []] = entries.length === 2 ? entries.map((entry) => [entry]) : named;
  if (home.length === 1 && away.length === 1) return [home, away];
  return `The file has ${entries.length} teams, and their names don’t show which are ${names.home} and ${names.away}. Name them so in the scoring program, and export it again.`;
}

function tableResult(
  { contract, declarer, tricks, score }: TravellerLine,
  board: number,
): TableResult['played'] | undefined {
  const reading = parseContract(contract ?? '');
  if (reading.kind === 'passed') return score === null ? undefined : null;
  if (reading.kind !== 'contract' || !declarer || tricks === null) return undefined;
  const played = { contract: reading.contract, declarer, tricks };
  return northSouthScore(played, boardVulnerability(board)) === score ? played : undefined;
}

const nameOf = (players: readonly EntryPlayer[]): string =>
  players.flatMap(({ givenName }) => givenName ?? []).join(' & ');

/** A scoring program's file: two teams, a league night that includes them, or their pairs scored as a pairs game. */
export function sheetFromSession(kind: EventKind, session: Session, fixture: FixtureTeams): FileSheet {
  const everything = boardsOf(kind, session);
  if (everything.length === 0) return { problem: 'The file has no boards in it. Enter the score alone.' };
  const teams = teamsIn(kind, session, everything, fixture);
  if (typeof teams === 'string') return { problem: teams };
  const isOf = (team: number, { entry }: PairAtTable): boolean => teams[team]?.includes(entry) ?? false;
  const boards = everything.flatMap(({ number, tables }) => {
    const own = tables.flatMap(({ line, ns, ew }): { line: TravellerLine; seat: 'N' | 'E'; pairs: PairAtTable[] }[] => {
      if (isOf(0, ns) && isOf(1, ew)) return [{ line, seat: 'N', pairs: [ns, ew] }];
      return isOf(1, ns) && isOf(0, ew) ? [{ line, seat: 'E', pairs: [ew, ns] }] : [];
    });
    return own.length > 0 ? { number, tables: own.toSorted((a, b) => b.seat.localeCompare(a.seat)) } : [];
  });
  const most = Math.max(0, ...boards.map(({ tables }) => tables.length));
  if (most !== fixture.pairs) {
    return {
      problem: `In the file the two teams meet at ${most} tables, but this league’s matches have ${fixture.pairs}. Check that it is the right file.`,
    };
  }

  const notes: string[] = [];
  const seatingOf = (team: 0 | 1) => {
    const players = teams[team].flatMap((entry) => entry.players);
    const seating = seatPairs(
      boards.map(({ tables }) => tables.map(({ seat, pairs }) => ({ seat, key: pairs[team]?.key ?? '' }))),
      most,
      (key) =>
        nameOf(
          kind === 'teams' ? players.filter(({ pair }) => pair === key) : (session.entries[Number(key)]?.players ?? []),
        ),
    );
    if (seating) return seating;
    // With two tables both pairs get the team's IMPs, so it doesn't matter which is which.
    const listed = players.some(({ pair }) => pair)
      ? [...groupBy(players, ({ pair }) => pair ?? '').values()]
      : chunk(players, 2);
    const names = most === 2 && listed.length === 2 ? listed.map(nameOf) : [];
    if (names.length === 0)
      notes.push('The file doesn’t show one pair to each table, so the pairs are left for you to name.');
    return { keys: null, pairs: Array.from({ length: most }, (_, pair) => names[pair] ?? ''), substitutes: [] };
  };
  const [ours, theirs] = [seatingOf(0), seatingOf(1)];

  const unexplained: number[] = [];
  const rows = boards.map(({ number, tables }, row): MatchBoard => {
    const columnIn = ({ keys }: typeof ours, team: number, at: number): number => {
      const { seat, pairs: seated = [] } = tables[at] ?? {};
      return keys?.[row]?.indexOf(seated[team]?.key) ?? (seat === 'N' ? at : most - tables.length + at);
    };
    const board = { tables: ours.pairs.map((): TableResult | null => null), against: ours.pairs.map(() => -1) };
    for (const [at, { line, seat }] of tables.entries()) {
      const [played, column] = [tableResult(line, number), columnIn(ours, 0, at)];
      if (played !== undefined) board.tables[column] = { seat, played };
      else if (line.score !== null || line.artificial) unexplained.push(number);
      board.against[column] = columnIn(theirs, 1, at);
    }
    const idle = theirs.pairs.flatMap((_, pair) => (board.against.includes(pair) ? [] : pair));
    const against = board.against.map((pair, at) =>
      pair >= 0 && board.against.indexOf(pair) === at ? pair : (idle.shift() ?? 0),
    );
    return { number, vulnerability: boardVulnerability(number), tables: board.tables, against };
  });
  if (rows.every(({ tables }) => tables.every((table) => !table?.played))) {
    return { problem: 'The file gives scores but no contracts. Enter the score alone.' };
  }
  if (unexplained.length > 0) {
    notes.push(
      `On ${boardList(uniq(unexplained))} a score was awarded, or doesn’t follow from its contract, so that table is left empty. Fill it in, or enter the score alone.`,
    );
  }

  const [first, second] = teams.map(([entry]) => sideNamed(entry?.teamName ?? null, fixture.names));
  const venue = first === second ? null : (first ?? (second ? otherVenue(second) : null));
  const teamNames = teams.flatMap(([entry]) => (entry?.teamName ? `“${entry.teamName}”` : []));
  if (!(venue && first && second) && teamNames.length > 0)
    notes.push(`The file’s teams are ${showList(teamNames)}, and the grid is from the first one’s side.`);
  const heading = { occasion: 'League match', venue, opponents: null, date: session.date };
  const lineUps = {
    ...{ pairs: ours.pairs, substitutes: ours.substitutes },
    ...{ opposingPairs: theirs.pairs, opposingSubstitutes: theirs.substitutes },
  };
  return { sheet: sheetOf({ ...heading, ...lineUps, boards: rows }), notes: uniq(notes) };
}
