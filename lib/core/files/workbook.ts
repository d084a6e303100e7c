import { millisecondsInDay } from 'date-fns/constants';
import readXlsxFile from 'read-excel-file/universal';
import { showWhole } from '../display';
import { errorFinding, type Finding } from '../finding';
import { LIMITS } from '../limits';
import { isWorkbook, unpackZip, workbookTooLarge } from './zip';

export interface Worksheet {
  name: string;
  /** Without the blank ones. A row's line is its number on the sheet. */
  rows: { line: number; cells: string[] }[];
}

const USUAL: Record<'bytes' | 'cells', number> = { bytes: LIMITS.workbookBytes, cells: LIMITS.workbookCells };
/** The largest that any release has kept, which an erasure must still reach. */
export const LARGEST_KEPT = { bytes: LIMITS.batchBytes, cells: 20_000_000 };
const MILLISECONDS_1900_TO_1904 = 1462 * millisecondsInDay;
/** The place of a row or a cell, such as `r="B7"`, and then the end of the element if it holds nothing. */
const PLACE = /\sr\s*=\s*["']([A-Z]*)([^"'<>]*)["']((?:\s+\w+="\w*"){0,9}\s*(?:\/>|>(?:<v\/>|<v><\/v>)?<\/))?/gi;

/** The library fills the rectangle up to the last value, so one stray far-off value could exhaust the memory. */
function cellsSpanned(xml: string): number {
  if (!xml.includes('sheetData')) return 0;
  let [lastRow, filledRows, filledColumns] = [0, 0, 0];
  for (const [, letters, digits, empty] of xml.matchAll(PLACE)) {
    lastRow = Math.max(lastRow, Number.isNaN(Number(digits)) ? Infinity : Number(digits));
    if (empty || !letters) continue;
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    [filledRows, filledColumns] = [lastRow, Math.max(filledColumns, column)];
  }
  return Math.max(lastRow, filledRows * filledColumns);
}

function cellText(value: unknown, dateShift: number): string {
  if (value instanceof Date) return new Date(value.getTime() + dateShift).toJSON()?.slice(0, 10) ?? '';
  // Fifteen digits are what Excel shows; beyond them 55.1 is stored as 55.100000000000001.
  return String(typeof value === 'number' ? Number(value.toPrecision(15)) : (value ?? ''));
}

/** Every sheet of an .xlsx workbook that holds data, or why it can't be read. */
export async function readWorkbook(
  bytes: Uint8Array,
  most = USUAL,
): Promise<{ sheets: Worksheet[] } | { finding: Finding }> {
  const refused = (code: string, message: string) => ({ finding: errorFinding(code, null, message) });
  // The workbook library checks neither sizes nor checksums, so the zip is tried first.
  const workbook = await isWorkbook(bytes);
  const tooLarge = workbook && (await workbookTooLarge(bytes, most.bytes));
  if (tooLarge) return { finding: tooLarge };
  const zip = await unpackZip(bytes);
  if ('finding' in zip) return zip;
  if (!workbook) {
    return zip.files.some(({ name }) => name === 'content.xml' || name.startsWith('Index/'))
      ? refused('unreadable-file', 'This is an OpenDocument or Numbers file. Save it as .xlsx or CSV.')
      : refused('zip-file', 'This is a zip of several files. Unpack it, or import it as a batch.');
  }
  const parts = zip.files.map((file) => new TextDecoder().decode(file.bytes));
  if (parts.reduce((sum, xml) => sum + cellsSpanned(xml), 0) > most.cells) {
    const message = `The workbook spans more than ${showWhole(most.cells)} cells, which is the limit. Copy the table to a new workbook, or save it as CSV.`;
    return refused('too-many-cells', message);
  }
  // LibreOffice says `true` where Excel says `1`. The library knows only Excel's, and would be four years out.
  const dateShift = parts.some((xml) => /\sdate1904=["']true/.test(xml)) ? MILLISECONDS_1900_TO_1904 : 0;
  const read = await readXlsxFile(bytes).catch(() => null);
  if (!read)
    return refused('unreadable-file', 'This can’t be read as an Excel workbook. Save it again as .xlsx or CSV.');
  // A sheet that is only a chart has no data at all.
  const sheets = read.map(({ sheet, data = [] }) => ({
    name: sheet,
    rows: data.flatMap((values, index) => {
      const cells = values.map((value) => cellText(value, dateShift));
      return cells.some(Boolean) ? [{ line: index + 1, cells }] : [];
    }),
  }));
  return { sheets: sheets.filter(({ rows }) => rows.length > 0) };
}
