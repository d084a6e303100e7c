import { parseVulnerability } from '@/lib/core/bridge/vulnerability';
import { checkCell } from './check-cell';
import { pairKey } from './pair-key';
import { cellOf, type Sheet, type SheetCell } from './sheet';

/** A result in one spelling, so that `4hx` and `4H*` are no difference. */
function spelled(cell: SheetCell | undefined): string {
  if (!cell || (cell.contract + cell.by).trim() === '') return 'no result';
  const { result } = checkCell(cell);
  const { seat, contract, by } = result ? cellOf(result) : cell;
  return `${contract} by ${by}, sitting ${seat}`;
}

/** What has changed, if the two hold mostly the same results and so are one match. Otherwise null. */
export function compareSheets(saved: Sheet, fresh: Sheet): string[] | null {
  const differences: string[] = [];
  const [savedKeys, freshKeys] = [saved.pairs.map(pairKey), fresh.pairs.map(pairKey)];
  const reordered = new Set(freshKeys).size === freshKeys.length && freshKeys.every((key) => savedKeys.includes(key));
  let same = 0;
  let compared = 0;
  for (let row = 0; row < Math.max(saved.rows.length, fresh.rows.length); row++) {
    const [was, now] = [saved.rows[row], fresh.rows[row]];
    if (was && now && parseVulnerability(was.vulnerability) !== parseVulnerability(now.vulnerability)) {
      differences.push(`Board ${row + 1}: the vulnerability was ${was.vulnerability}, now ${now.vulnerability}.`);
    }
    freshKeys.forEach((key, pair) => {
      const before = spelled(was?.tables[reordered ? savedKeys.indexOf(key) : pair]);
      const after = spelled(now?.tables[pair]);
      if (before !== after) differences.push(`Board ${row + 1}, ${fresh.pairs[pair]}: was ${before}; now ${after}.`);
      if (before === 'no result' || after === 'no result') return;
      compared++;
      if (before === after) same++;
    });
  }
  if (same <= compared / 2) return null;
  const heading = [
    saved.date !== fresh.date && 'The date differs.',
    (saved.opponents !== fresh.opponents || saved.venue !== fresh.venue) && 'The opponents or the venue differ.',
    !reordered && saved.pairs.join() !== fresh.pairs.join() && 'The pairs’ names differ.',
  ];
  return [...heading.filter((each) => each !== false), ...differences];
}
