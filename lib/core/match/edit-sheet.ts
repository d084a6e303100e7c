import { parseDirection } from '@/lib/core/bridge/seat';
import { isBlankRow } from './check-sheet';
import { blankRow, type SheetCell, type SheetRow } from './sheet';

/** What typing in the grid does to the rows. Rows that don't change are kept, so that they aren't drawn again. */

function withCell(row: SheetRow, pair: number, change: Partial<SheetCell>): SheetRow {
  return { ...row, tables: row.tables.map((cell, index) => (index === pair ? { ...cell, ...change } : cell)) };
}

/** A seat carries down to the pair's later boards that have no result yet. */
export function typeInCell(
  rows: readonly SheetRow[],
  at: number,
  pair: number,
  field: keyof SheetCell,
  text: string,
): SheetRow[] {
  return rows.map((row, index) => {
    const follows = field === 'seat' && index > at && row.tables[pair]?.contract === '' && row.tables[pair]?.by === '';
    return index === at || follows ? withCell(row, pair, { [field]: text }) : row;
  });
}

/** Numbering carries on from the one typed, with each vulnerability, down to the first board that has a result. */
export function typeNumber(rows: readonly SheetRow[], at: number, text: string): SheetRow[] {
  const first = /^\d{1,3}$/.test(text) ? Number(text) : 0;
  const filled = rows.findIndex((row, index) => index >= at && !isBlankRow(row));
  return rows.map((row, index) => {
    const number = index === at ? text : String(first + index - at);
    if (first === 0 || index < at || (filled >= 0 && index >= filled)) return index === at ? { ...row, number } : row;
    return { ...row, number, vulnerability: blankRow(first + index - at).vulnerability };
  });
}

/** Moves the given pairs to the other direction, from a row to the end. */
export function swapSeats(rows: readonly SheetRow[], from: number, pairs: readonly number[]): SheetRow[] {
  const opposite = (seat: string): string => ({ NS: 'E', EW: 'N', none: seat })[parseDirection(seat) ?? 'none'];
  return rows.map((row, index) =>
    index < from
      ? row
      : {
          ...row,
          tables: row.tables.map((cell, pair) =>
            pairs.includes(pair) ? { ...cell, seat: opposite(cell.seat) } : cell,
          ),
        },
  );
}

export function addRows(rows: readonly SheetRow[], count: number): SheetRow[] {
  const last = rows.at(-1);
  const next = (Number.parseInt(last?.number ?? '', 10) || rows.length) + 1;
  const seats = last?.tables.map(({ seat }) => seat);
  return [...rows, ...Array.from({ length: count }, (_, index) => blankRow(next + index, seats))];
}
