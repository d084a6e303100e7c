import { formatResult, RISKS } from '@/lib/core/bridge/contract';
import { boardVulnerability, type Vulnerability } from '@/lib/core/bridge/vulnerability';
import { type Match, PAIRS_IN_TEAM, type TableResult } from './match';

/** A board as it was typed, in a file or in the grid, before anyone has checked it. */
export interface SheetRow {
  vulnerability: string;
  number: string;
  tables: SheetCell[];
}

export interface SheetCell {
  seat: string;
  contract: string;
  by: string;
}

export interface Sheet extends Omit<Match, 'boards'> {
  rows: SheetRow[];
}

const VULNERABILITY_CODES: Record<Vulnerability, string> = { none: 'XX', NS: 'NS', EW: 'EW', both: 'AL' };

const USUAL_SEATS = ['N', 'N', 'E', 'E'];

export function blankRow(number: number, seats: readonly string[] = USUAL_SEATS): SheetRow {
  return {
    vulnerability: VULNERABILITY_CODES[boardVulnerability(number)],
    number: String(number),
    tables: seats.map((seat) => ({ seat, contract: '', by: '' })),
  };
}

export function blankSheet(boards: number): Sheet {
  return {
    occasion: 'League match',
    venue: 'home',
    opponents: null,
    date: null,
    pairs: Array.from({ length: PAIRS_IN_TEAM }, () => ''),
    rows: Array.from({ length: boards }, (_, index) => blankRow(index + 1)),
  };
}

export function cellOf({ seat, played }: TableResult): SheetCell {
  if (!played) return { seat, contract: 'pass', by: '-' };
  const { contract, declarer, tricks } = played;
  const result = formatResult(contract, tricks).replace('=', '');
  const stars = '*'.repeat(RISKS.indexOf(contract.risk));
  return { seat, contract: `${contract.level}${contract.strain}${result}${stars}`, by: declarer };
}

/** In the old program's spelling. A table with no result keeps the seat that its pair last had. */
export function sheetOf({ boards, ...heading }: Match): Sheet {
  const seats = [...USUAL_SEATS];
  const rows = boards.map(({ number, vulnerability, tables }) => ({
    vulnerability: VULNERABILITY_CODES[vulnerability],
    number: String(number),
    tables: tables.map((table, pair) => {
      if (!table) return { seat: seats[pair] ?? '', contract: '', by: '' };
      seats[pair] = table.seat;
      return cellOf(table);
    }),
  }));
  return { ...heading, rows };
}
