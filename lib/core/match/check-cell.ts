import { parseContract, tricksNeeded } from '@/lib/core/bridge/contract';
import { parseDirection, parseSeat } from '@/lib/core/bridge/seat';
import type { TableResult } from './match';
import type { SheetCell } from './sheet';

export interface CellProblem {
  level: 'error' | 'warning';
  code: string;
  field: keyof SheetCell;
  /** Follows the name of the board and pair. */
  message: string;
}

export interface CheckedCell {
  /** Null where the table has no result, or there is an error. */
  result: TableResult | null;
  problems: CellProblem[];
}

const DASH = /^[-‐‑‒–—−]$/;
const NOT_PLAYED = /^(|np|n\/p|not played|[-‐‑‒–—−])$/i;

/** Short enough that a whole file pasted into one cell doesn't come back in the message. */
export function quoted(text: string): string {
  return `“${text.length > 30 ? `${text.slice(0, 30)}…` : text}”`;
}

/** One table's result on one board. The file reader and the grid both come here, so they can't disagree. */
export function checkCell(cell: SheetCell): CheckedCell {
  const [seatText, text, by] = [cell.seat.trim(), cell.contract.trim(), cell.by.trim()];
  if (by === '' && NOT_PLAYED.test(text)) return { result: null, problems: [] };

  const problems: CellProblem[] = [];
  const refuse = (code: string, field: keyof SheetCell, message: string): void => {
    problems.push({ level: 'error', code, field, message });
  };

  const direction = parseDirection(seatText);
  if (!direction) {
    const cause = seatText ? `${quoted(seatText)} is not a seat` : 'the seat is missing';
    refuse('bad-seat', 'seat', `${cause}. Write N if our pair sat North-South, or E if East-West.`);
  }

  const reading = parseContract(text);
  let played: TableResult['played'] = null;
  if (DASH.test(by)) {
    if (reading.kind === 'contract' || /^n/i.test(text)) {
      const cure = reading.kind === 'contract' ? 'If it was played, name the declarer' : 'If it was not, clear the “-”';
      const message = `the declarer is “-”, so the board counts as passed out although it says ${quoted(text)}. ${cure}.`;
      problems.push({ level: 'warning', code: 'passed-out', field: 'by', message });
    }
  } else if (text === '') {
    refuse('bad-contract', 'contract', 'there is a declarer but no contract. Add the contract, or clear the declarer.');
  } else if (reading.kind === 'invalid') {
    refuse('bad-contract', 'contract', `${quoted(text)} is not a possible contract: ${reading.reason}.`);
  } else if (reading.kind === 'contract') {
    const declarer = parseSeat(by);
    const { contract, tricks } = reading;
    if (declarer) played = { contract, declarer, tricks: tricks ?? tricksNeeded(contract) };
    else {
      const cause = by ? `${quoted(by)} is not a declarer` : `${quoted(text)} has no declarer`;
      refuse('bad-declarer', 'by', `${cause}. Write N, S, E or W.`);
    }
  }

  const sound = problems.every((problem) => problem.level === 'warning');
  return { result: sound ? { seat: direction === 'NS' ? 'N' : 'E', played } : null, problems };
}
