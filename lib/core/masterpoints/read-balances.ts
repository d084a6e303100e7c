import { showList } from '../display';
import {
  type DecimalMark,
  detectDecimalMark,
  isBlank,
  isRoundedIdentifier,
  parseNumber,
  tidyIdentifier,
} from '../files/read-number';
import { type Row, readTable, type TableOptions } from '../files/table';
import { errorFinding, type Finding, FindingLog, hasErrors, warningFinding } from '../finding';
import { fieldForHeading, headingKey } from '../formats/rows/headings';
import { splitName } from '../people/compare-names';
import {
  type Awards,
  awardsFrom,
  type Colour,
  colourKey,
  fromPoints,
  isExact,
  namedColour,
  UNCOLOURED,
} from '../session/awards';
import { showTotal, totalOf } from './scheme';

export interface Balance {
  number: string;
  /** Where the file gives one. */
  name: { firstName: string; surname: string } | null;
  awards: Awards;
}

interface Columns {
  header: Row;
  number: number;
  total: number;
  /** Names the colour of each row's points, in a file with a row for each colour. */
  colour: number;
  coloured: { index: number; colour: Colour }[];
  names: Record<'firstName' | 'surname' | 'fullName', number>;
}

const MOST_TITLE_ROWS = 50;
const MOST_HELD = 1e9;
const TOTAL = /^(grand|overall|lifetime|opening)?(total|balance)?(master)?(points?|pts|mps?)?(total|balance)?$/;

function columnsIn(header: Row, colours: readonly Colour[]): Columns | null {
  const keys = header.cells.map((cell) => headingKey(cell.slice(0, 100)));
  const fields = header.cells.map((cell) => fieldForHeading(cell, 'members'));
  const candidates = [
    fields.indexOf('nationalNumber'),
    keys.findIndex((key) => /^(member(ship)?)?(number|no|nr|id)$/.test(key)),
    keys.indexOf('player'),
  ];
  const number = candidates.find((at) => at >= 0) ?? -1;
  const coloured = header.cells.flatMap((cell, index) => {
    const key = colourKey(cell.replace(/total|balance|opening|lifetime/gi, ''));
    const colour =
      key === UNCOLOURED ? undefined : (namedColour(key, colours) ?? namedColour(key.replace(/s$/, ''), colours));
    return colour ? { index, colour } : [];
  });
  const total = keys.findIndex((key) => key !== '' && TOTAL.test(key));
  if (number < 0 || (coloured.length === 0 && total < 0)) return null;
  const at = (field: keyof Columns['names']): number =>
    fields.findIndex((each, index) => each === field && index !== number);
  const names = { firstName: at('firstName'), surname: at('surname'), fullName: at('fullName') };
  const colour = coloured.length === 0 ? keys.findIndex((key) => /^(colou?r|(points?)?type)$/.test(key)) : -1;
  return { header, number, total, colour, coloured, names };
}

/** Points have two decimal places at most, so unless other figures show otherwise, “1,250” and “1.250” are thousands. */
function numberReader(figures: readonly string[]): (text: string) => number | null {
  const [mark, other] = [detectDecimalMark(figures, '.'), detectDecimalMark(figures, ',')];
  const thousands = (text: string): DecimalMark => (/\.\d{3}$/.test(text) ? ',' : '.');
  return (text) => (isBlank(text) ? 0 : parseNumber(text, mark === other ? mark : thousands(text)));
}

/** A row's points, or what is wrong with them. */
function readPoints(
  { cells }: Row,
  { header, total, colour: colourColumn, coloured }: Columns,
  colours: readonly Colour[],
  read: (text: string) => number | null,
): Awards | string {
  const stated = colourColumn < 0 ? null : namedColour(colourKey(cells[colourColumn] ?? ''), colours);
  if (stated === undefined)
    return `“${cells[colourColumn]}” is not one of your colours. Correct it, or add it to them first.`;
  const amounts: [string, number][] = [];
  for (const { index, colour } of stated ? [{ index: total, colour: stated }] : coloured) {
    const points = read(cells[index] ?? '');
    const where = `“${cells[index]}” under “${header.cells[index]}”`;
    if (points === null || points < 0 || fromPoints(points, colour) > MOST_HELD)
      return `${where} is not a number of points. Correct it.`;
    if (!isExact(points, colour)) {
      return `${where} should ${colour.whole ? 'be a whole number' : 'have two decimal places at most'}. Correct it.`;
    }
    amounts.push([colour.name, fromPoints(points, colour)]);
  }
  const [awards, text] = [awardsFrom(amounts), cells[total] ?? ''];
  if (stated || isBlank(text)) return awards;
  const [given, [first]] = [read(text), colours];
  if (given === null || given < 0 || given * 100 > MOST_HELD)
    return `The total, “${text}”, is not a number of points. Correct it.`;
  const rest = given - totalOf(awards, colours);
  if (Math.abs(rest) < 0.005) return awards;
  // What the total holds beyond the columns is of the ordinary colour, unless that has a column too.
  const unlisted = first && first.worth > 0 && !coloured.some(({ colour }) => colour === first);
  if (unlisted && rest > 0 && isExact(rest / first.worth, first))
    return { ...awards, [first.name]: fromPoints(rest / first.worth, first) };
  if (unlisted && rest > 0) return `The total, “${text}”, leaves a fraction of a ${first.name} point. Check its unit.`;
  const sum = showTotal(totalOf(awards, colours), colours);
  return `The total is ${text}, but the colours come to ${sum}. Correct the row, or check that every colour is named and worth what you expect.`;
}

function nameIn({ cells }: Row, { names }: Columns): Balance['name'] {
  const [surname, whole] = [cells[names.surname], cells[names.fullName]];
  const name = surname ? { firstName: cells[names.firstName], surname } : whole ? splitName(whole) : null;
  return name && { firstName: (name.firstName ?? '').slice(0, 100), surname: name.surname.slice(0, 100) };
}

function faultOfNumber(text: string): string | null {
  const number = tidyIdentifier(text);
  if (number === null) return 'The player’s number is missing. Fill it in, or remove the row.';
  if (isRoundedIdentifier(text))
    return `A spreadsheet has rounded the number to ${text}. Format the column as text, enter it again and save.`;
  return /\s/.test(number) || !/\d/.test(number) || number.length > 30
    ? `“${text.slice(0, 40)}” is not a national number. Correct it.`
    : null;
}

/** Columns of figures that were not read may be a colour that the federation has yet to name. */
function unreadColumns({ header, number, total, coloured }: Columns, body: readonly Row[]): Finding[] {
  const used = [number, total, ...coloured.map(({ index }) => index)];
  const unread = header.cells.filter(
    (_, at) => !used.includes(at) && body.slice(0, 200).some(({ cells }) => parseNumber(cells[at] ?? '')),
  );
  const names = showList(unread.map((heading) => `“${heading}”`));
  return unread.length === 0
    ? []
    : [warningFinding('columns-unread', header.line, `Left out, since they are not your colours: ${names}.`)];
}

/** Reads what players held in another system: CSV or a workbook, with a column for each colour, or for the total. */
export async function readBalances(
  bytes: Uint8Array,
  colours: readonly Colour[],
  options?: TableOptions,
): Promise<{ balances: Balance[]; findings: Finding[] }> {
  const table = await readTable(bytes, options);
  if (hasErrors(table.findings)) return { balances: [], findings: table.findings };
  const [columns] = table.rows.slice(0, MOST_TITLE_ROWS).flatMap((row) => columnsIn(row, colours) ?? []);
  if (!columns) {
    const message = `We can’t tell the columns apart. Give the file a first row with these headings: number, ${colours.map(({ name }) => name).join(', ')}.`;
    return { balances: [], findings: [errorFinding('no-header', null, message)] };
  }
  const { header, coloured } = columns;
  const figured = [columns.total, ...coloured.map(({ index }) => index)];
  const isNote = ({ cells }: Row): boolean =>
    cells.join() === header.cells.join() ||
    (!/^\d+$/.test(cells[columns.number] ?? '') &&
      (figured.every((at) => isBlank(cells[at] ?? '')) ||
        cells.some((cell) => /^((grand|sub) ?)?(totals?|sum)\b/i.test(cell))));
  const body = table.rows.filter((row) => row.line > header.line && !isNote(row));
  const read = numberReader(body.flatMap(({ cells }) => figured.map((at) => cells[at] ?? '')));

  const findings = new FindingLog();
  for (const finding of [...table.findings, ...unreadColumns(columns, body)]) findings.add(finding);
  const repeated = coloured.find(({ colour }, at) => coloured.findIndex((each) => each.colour === colour) < at);
  if (repeated)
    findings.add(
      errorFinding('column-twice', header.line, `Two columns hold ${repeated.colour.name} points. Keep one.`),
    );
  const balances = new Map<string, Balance>();
  const seen = new Map<string, { line: number; held: string }>();
  for (const row of body) {
    const text = row.cells[columns.number] ?? '';
    const overflows = row.cells.findLastIndex(Boolean) >= header.cells.length;
    const awards = overflows
      ? 'This row has more fields than there are headings. Put quotation marks around any text or number that holds a comma.'
      : (faultOfNumber(text) ?? readPoints(row, columns, colours, read));
    if (typeof awards === 'string') {
      findings.add(errorFinding('bad-row', row.line, awards));
      continue;
    }
    const number = tidyIdentifier(text) ?? '';
    const [key, held] = [`${number} ${columns.colour < 0 ? '' : Object.keys(awards)}`, JSON.stringify(awards)];
    const earlier = seen.get(key);
    if (earlier && earlier.held !== held) {
      const message = `Player ${number} has other figures on line ${earlier.line}. Remove the row that is wrong.`;
      findings.add(errorFinding('player-twice', row.line, message));
    }
    seen.set(key, { line: row.line, held });
    balances.set(number, {
      number,
      name: nameIn(row, columns),
      awards: { ...balances.get(number)?.awards, ...awards },
    });
  }
  if (body.length === 0)
    findings.add(errorFinding('no-balances', null, 'The file holds no balances. Check that it is the right file.'));
  return { balances: [...balances.values()], findings: findings.list() };
}
