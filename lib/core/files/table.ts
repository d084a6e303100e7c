import Papa from 'papaparse';
import { showWhole } from '../display';
import { errorFinding, type Finding } from '../finding';
import { describeBytes, LIMITS } from '../limits';
import { packedRow } from './packed-row';
import { decodeText, describeBinary, isZip, mixedEncodings } from './text';
import { restoreFormula } from './write-csv';

export interface Row {
  /** The line of the file on which the row starts, or its number on the sheet, from 1. */
  line: number;
  cells: string[];
}

export interface Table {
  /** Without the blank ones. Cells are trimmed. */
  rows: Row[];
  /** A semicolon hints at decimal commas. Null for a workbook. */
  delimiter: string | null;
  /** Any error here means that the rows cannot be trusted. */
  findings: Finding[];
  /** The names of a workbook's sheets that hold data. */
  sheets?: string[];
}

export interface TableOptions {
  /** Reading stops with an error past this many rows. */
  maxRows?: number;
  /** For text that is not Unicode. */
  encoding?: string;
  /** Which sheet of a workbook to read. It is needed when several hold data. */
  sheet?: string;
}

const DELIMITERS = [',', ';', '\t', '|'];
/** Room for titles and headings above the longest file allowed. */
const SPARE_ROWS = 50;
const MOST_UNPACKED = LIMITS.resultsEntries + SPARE_ROWS;

function refused(finding: Finding): Table {
  return { rows: [], delimiter: null, findings: [finding] };
}

/** The rows of a CSV file or of one sheet of an Excel workbook, however it was saved. */
export async function readTable(bytes: Uint8Array, options: TableOptions = {}): Promise<Table> {
  if (isZip(bytes)) return readSheet(bytes, options);
  const binary = describeBinary(bytes);
  const cure = 'Save it as CSV or .xlsx, or export it from the scoring program as CSV or USEBIO XML.';
  const fault = binary
    ? errorFinding('unreadable-file', null, `This is ${binary} (${describeBytes(bytes.length)}). ${cure}`)
    : mixedEncodings(bytes);
  return fault ? refused(fault) : parseTable(decodeText(bytes, options.encoding), options);
}

async function readSheet(bytes: Uint8Array, { sheet, maxRows = LIMITS.membersRows }: TableOptions): Promise<Table> {
  const workbook = await (await import('./workbook')).readWorkbook(bytes);
  if ('finding' in workbook) return refused(workbook.finding);
  const sheets = workbook.sheets.map(({ name }) => name);
  const chosen = workbook.sheets.find(({ name }) => name === sheet);
  if (!chosen && sheets.length > (sheet === undefined ? 1 : 0)) {
    const cause = sheet === undefined ? 'Several sheets hold data.' : `No sheet named “${sheet}” holds data.`;
    const message = `${cause} Choose one, or save it as a file of its own: “${sheets.join('”, “')}”.`;
    return { ...refused(errorFinding('several-sheets', null, message)), sheets };
  }
  const rows: Row[] = [];
  for (const { line, cells } of (chosen ?? workbook.sheets[0])?.rows ?? []) {
    const fault = addRow(rows, line, cells, maxRows);
    if (fault) return { ...refused(fault), sheets };
  }
  return { ...splitIfOneColumn({ rows, delimiter: null, findings: [] }, maxRows), sheets };
}

export function parseTable(decoded: string, { maxRows = LIMITS.membersRows }: TableOptions = {}): Table {
  const declared = /^"?sep=(.)"?[,;\t ]*(?=\n|$)/i.exec(decoded);
  const body = straightenQuotes(declared ? decoded.slice(declared[0].length) : decoded);
  const stated = declared?.[1];
  const delimiter = stated && stated !== '"' ? stated : detectDelimiter(body);
  return splitIfOneColumn(splitRows(closeUpQuotes(body, delimiter), delimiter, maxRows), maxRows);
}

/** A word processor curls the quotes around fields. Those inside a field are the writer's own, and stay. */
function straightenQuotes(text: string): string {
  if (!/[“”„]/.test(text)) return text;
  const field =
    /(?<=^|[,;\t|] ?)(?:"(?:[^"]|""){0,2000}"(?= ?(?:[,;\t|]|$))|[“”„"]((?:(?![,;\t|][“„])[^\n]){0,500}?)[“”"](?= ?(?:[,;\t|]|$)))/gm;
  return text.replace(field, (whole, inside?: string) =>
    inside === undefined ? whole : `"${inside.replace(/[“”"]{2}/g, '"').replaceAll('"', '""')}"`,
  );
}

/** People type `1, "Ash"`, where the space would make the quotes part of the text. */
function closeUpQuotes(text: string, delimiter: string): string {
  if (!DELIMITERS.includes(delimiter) || !/[ \u00a0]"|"[ \u00a0]/.test(text)) return text;
  const pattern = `(?<=^|[${delimiter}])[ \\u00a0]{0,80}("(?:[^"]|""){0,${LIMITS.cellCharacters}}")[ \\u00a0]{0,80}(?=[${delimiter}]|$)`;
  return text.replace(new RegExp(pattern, 'gm'), '$1');
}

/** The delimiter on most lines, outside quotes. Papaparse's own guess is misled by a title above decimal commas. */
function detectDelimiter(text: string): string {
  const lines = text
    .slice(0, 100_000)
    .replace(/"[^"]*"/g, '')
    .split('\n')
    .filter((line) => line.trim() !== '')
    .slice(0, 200);
  const scores = DELIMITERS.map((delimiter) => {
    const counts = lines.map((line) => line.split(delimiter).length - 1).sort((a, b) => a - b);
    const typical = counts[counts.length >> 1] ?? 0;
    const present = counts.filter((count) => count > 0).length;
    return typical > 0 ? typical + (delimiter === ',' ? 0 : 1.5) : present / (lines.length + 1);
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
}

function splitRows(text: string, delimiter: string, maxRows: number): Table {
  const rows: Row[] = [];
  let fault: Finding | null = null;
  let line = 1;
  let cursor = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text before the first row is seen, and so before any limit can stop it.
    fastMode: false,
    step: ({ data, errors, meta }, parser) => {
      const start = line;
      for (; cursor < meta.cursor; cursor++) if (text[cursor] === '\n') line++;
      const unclosed = errors.some(({ code }) => code === 'MissingQuotes' || line - start > 1);
      const cure = 'Add the missing quotation mark, or save the file again from the program that made it.';
      fault = unclosed
        ? errorFinding('unclosed-quote', start, `A quotation mark opens here and is never closed. ${cure}`)
        : addRow(rows, start, data, maxRows);
      if (fault) parser.abort();
    },
  });
  return fault ? refused(fault) : { rows, delimiter, findings: [] };
}

/** Tidies a row and adds it unless it is blank. Returns a refusal if it is past a limit. */
function addRow(rows: Row[], line: number, raw: readonly string[], maxRows: number): Finding | null {
  const width = raw.findLastIndex((cell) => cell.trim() !== '') + 1;
  if (width === 0) return null;
  if (width > LIMITS.tableColumns) {
    const message = `This row has more than ${LIMITS.tableColumns} columns, which is the limit. Remove those not needed.`;
    return errorFinding('too-many-columns', line, message);
  }
  if (raw.some((cell) => cell.length > LIMITS.cellCharacters)) {
    const message = `A field here is longer than ${showWhole(LIMITS.cellCharacters)} characters, which is the limit. Look for a missing quotation mark.`;
    return errorFinding('field-too-long', line, message);
  }
  const cells = raw.slice(0, LIMITS.tableColumns).map(tidyCell);
  // The earlier rows are packed too, since their cells are slices that would keep the whole text in memory.
  if (rows.length === MOST_UNPACKED) for (const [at, row] of rows.entries()) rows[at] = packedRow(row.line, row.cells);
  const row = rows.length < MOST_UNPACKED ? { line, cells } : packedRow(line, cells);
  if (rows.push(row) <= maxRows + SPARE_ROWS) return null;
  const message = `The file has more than ${showWhole(maxRows)} rows, which is the limit. Split it into smaller files.`;
  return errorFinding('too-many-rows', null, message);
}

/** Text as it would have been typed plainly: one line, straight apostrophes, and nothing invisible. */
export function tidyText(text: string): string {
  if (!/[^ -~]| {2}/.test(text)) return text.trim();
  return text
    .normalize('NFC')
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[‘’]/g, "'")
    .replace(/[\u200b\u200e\u200f\u2060\u00ad\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

function tidyCell(cell: string): string {
  if (cell === '') return cell;
  const text = tidyText(cell);
  // Two ways in which people stop a spreadsheet from eating leading zeros.
  if (text.startsWith('="')) return /^="([^"]*)"$/.exec(text)?.[1] ?? text;
  if (text.startsWith("'")) return /^'\d+$/.test(text) ? text.slice(1) : restoreFormula(text);
  return text;
}

/** A spreadsheet set for semicolons opens a comma file as one column, and saves each line as one field. */
function splitIfOneColumn(table: Table, maxRows: number): Table {
  const { rows } = table;
  if (rows.some(({ cells }) => cells.findLastIndex(Boolean) > 0)) return table;
  if (rows.filter(({ cells }) => (cells[0] ?? '').split(/[,;]/).length > 3).length <= rows.length / 2) return table;
  const text = rows
    .map(({ line, cells }, index) => '\n'.repeat(line - (rows[index - 1]?.line ?? 1)) + cells[0])
    .join('');
  return splitRows(text, detectDelimiter(text), maxRows);
}
