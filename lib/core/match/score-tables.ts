import { LEVELS, RISKS, type Risk, type Strain, tricksNeeded } from '@/lib/core/bridge/contract';
import { type ContractScorer, contractScore } from '@/lib/core/scoring/contract-score';

/** The old program's two look-up tables: scores for making a contract, and penalties for failing. */
export const SCORE_TABLE_NAMES = ['bonus', 'penalty'] as const;
export type ScoreTableName = (typeof SCORE_TABLE_NAMES)[number];

/** A cell in which a club's table departs from the Laws. Penalties are positive, like the rest. */
export interface TableChange {
  row: string;
  column: string;
  score: number;
}

export type TableChanges = Record<ScoreTableName, TableChange[]>;

export interface ScoreTable {
  /** The heading of the column that holds the rows' labels. */
  corner: string;
  columns: string[];
  rows: { label: string; cells: { score: number; law: number }[] }[];
}

const GROUPS: Record<Strain, string> = { C: 'CD', D: 'CD', H: 'HS', S: 'HS', NT: 'NT' };
const DOUBLING: Record<Risk, string> = { undoubled: 'N', doubled: 'D', redoubled: 'R' };
const STAKES = [false, true].flatMap((vulnerable) => RISKS.map((risk) => ({ vulnerable, risk })));

const stakeCode = (vulnerable: boolean, risk: Risk): string => (vulnerable ? 'V' : 'N') + DOUBLING[risk];
const bonusRow = (level: number, overtricks: number): string => `${level}${overtricks ? `+${overtricks}` : '='}`;

function layOut(name: ScoreTableName): { columns: string[]; rows: { label: string; laws: number[] }[] } {
  if (name === 'penalty') {
    return {
      columns: STAKES.map(({ vulnerable, risk }) => stakeCode(vulnerable, risk)),
      rows: Array.from({ length: 13 }, (_, index) => ({
        label: String(index + 1),
        laws: STAKES.map(
          ({ vulnerable, risk }) => -contractScore({ level: 7, strain: 'NT', risk }, 12 - index, vulnerable),
        ),
      })),
    };
  }
  const columns = (['C', 'H', 'NT'] as const).flatMap((strain) => STAKES.map((stake) => ({ strain, ...stake })));
  return {
    columns: columns.map(({ strain, vulnerable, risk }) => GROUPS[strain] + stakeCode(vulnerable, risk)),
    rows: LEVELS.flatMap((level) =>
      Array.from({ length: 8 - level }, (_, over) => ({
        label: bonusRow(level, over),
        laws: columns.map(({ strain, vulnerable, risk }) =>
          contractScore({ level, strain, risk }, level + 6 + over, vulnerable),
        ),
      })),
    ),
  };
}

function lookUp(changes: readonly TableChange[], row: string, column: string): number | undefined {
  return changes.find((change) => change.row === row && change.column === column)?.score;
}

export function scoreTable(name: ScoreTableName, changes: readonly TableChange[] = []): ScoreTable {
  const { columns, rows } = layOut(name);
  return {
    corner: name === 'bonus' ? 'Made' : 'Down',
    columns,
    rows: rows.map(({ label, laws }) => ({
      label,
      cells: laws.map((law, index) => ({ law, score: lookUp(changes, label, columns[index] ?? '') ?? law })),
    })),
  };
}

/** The cells that differ from the Laws, in the table's order. */
export function tableDifferences(
  name: ScoreTableName,
  changes: readonly TableChange[],
): (TableChange & { law: number })[] {
  const { columns, rows } = scoreTable(name, changes);
  return rows.flatMap(({ label, cells }) =>
    cells.flatMap((cell, index) =>
      cell.score === cell.law ? [] : [{ row: label, column: columns[index] ?? '', ...cell }],
    ),
  );
}

/** "4 of a major with 1 overtrick, vulnerable, doubled" */
export function describeCell({ row, column }: Pick<TableChange, 'row' | 'column'>): string {
  const doubling = RISKS.find((risk) => DOUBLING[risk] === column.at(-1));
  const stakes = `${column.at(-2) === 'V' ? 'vulnerable' : 'not vulnerable'}, ${doubling}`;
  if (column.length === 2) return `${row} down, ${stakes}`;
  const strain = { CD: 'of a minor', HS: 'of a major', NT: 'no trumps' }[column.slice(0, 2)];
  const over = Number(row.slice(2));
  return `${row[0]} ${strain} ${over ? `with ${over} over` : 'just made'}, ${stakes}`;
}

/** Scores by the Laws, except in the cells that the club has changed. */
export function scorerFor(changes: TableChanges): ContractScorer {
  return (contract, tricks, vulnerable) => {
    const over = tricks - tricksNeeded(contract);
    const stake = stakeCode(vulnerable, contract.risk);
    const own =
      over >= 0
        ? lookUp(changes.bonus, bonusRow(contract.level, over), GROUPS[contract.strain] + stake)
        : lookUp(changes.penalty, String(-over), stake);
    if (own === undefined) return contractScore(contract, tricks, vulnerable);
    return over >= 0 ? own : -own;
  };
}
