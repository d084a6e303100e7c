import { showCount } from '@/lib/core/display';
import {
  isBlank,
  isRoundedIdentifier,
  parseNumber,
  parseWholeNumber,
  tidyIdentifier,
} from '@/lib/core/files/read-number';
import { type Row, readTable, type TableOptions } from '@/lib/core/files/table';
import { errorFinding, type Finding, FindingLog, hasErrors, warningFinding } from '@/lib/core/finding';
import { roundTo } from '@/lib/core/numbers';
import { foldName } from '@/lib/core/people/compare-names';

export interface StartingRow {
  number: string;
  rating: number;
  /** Null in a file without that column, which serves only for comparing. */
  sessions: number | null;
}

type Columns = Record<keyof StartingRow, number>;

/** For each column, the headings that mean it, surest first. */
const HEADINGS: Record<keyof StartingRow, RegExp[]> = {
  number: [/^(national|abf|ebu|player|member(ship)?) ?(number|no|id)$/, /^(number|no|id)$/, /^player$/],
  rating: [/^(current |starting )?(rating|grade|ngs)$/],
  sessions: [/^((number|no) of )?(sessions|games|events)( played)?$/],
};

const ADVICE = 'Give the file a first row that heads three columns: number, rating and sessions.';
const [LOWEST, HIGHEST] = [10, 90];
const MOST_TITLE_ROWS = 50;
const NOT_RATED = /^(n\/?r|not rated|unrated|lapsed|private|0+([.,]0+)?)$/i;

/** Reads ratings from another system: CSV or a workbook, with the three columns headed, or alone and in order. */
export async function readStartingRatings(
  bytes: Uint8Array,
  options?: TableOptions,
): Promise<{ rows: StartingRow[]; findings: Finding[] }> {
  const table = await readTable(bytes, options);
  if (hasErrors(table.findings)) return { rows: [], findings: table.findings };
  const layout = findLayout(table.rows);
  if (!layout)
    return { rows: [], findings: [errorFinding('no-header', null, `We can't tell the columns apart. ${ADVICE}`)] };

  const { columns, body } = layout;
  const cell = (row: Row, name: keyof Columns): string => row.cells[columns[name]] ?? '';
  const hasRating = (row: Row): boolean => !isBlank(cell(row, 'rating')) && !NOT_RATED.test(cell(row, 'rating'));
  const rated = body.filter(hasRating);
  // No rating is in the thousands, so a lone comma or point is always the decimal mark.
  const ratings = rated.map((row) => parseNumber(cell(row, 'rating'), cell(row, 'rating').includes(',') ? ',' : '.'));
  const fractions = ratings.length > 0 && ratings.every((rating) => rating !== null && rating <= 1);

  const findings = new FindingLog();
  for (const finding of table.findings) findings.add(finding);
  const rows = new Map<string, StartingRow & { line: number }>();
  for (const [index, row] of rated.entries()) {
    const given = ratings[index] ?? null;
    const read = readRow(
      cell(row, 'number'),
      given !== null && fractions ? given * 100 : given,
      columns.sessions < 0 ? null : cell(row, 'sessions'),
    );
    const earlier = typeof read === 'string' ? undefined : rows.get(read.number);
    if (typeof read === 'string') findings.add(errorFinding('bad-row', row.line, read));
    else if (!earlier) rows.set(read.number, { ...read, line: row.line });
    else if (earlier.rating !== read.rating || earlier.sessions !== read.sessions) {
      const message = `Player ${read.number} has other figures on line ${earlier.line}. Remove the row that is wrong.`;
      findings.add(errorFinding('player-twice', row.line, message));
    }
  }
  if (fractions) findings.add(warningFinding('fractions', null, 'No rating is above 1, so 0.55 is read as 55.'));
  if (rated.length === 0)
    findings.add(errorFinding('no-ratings', null, 'The file holds no ratings. Check that it is the right file.'));
  else if (rated.length < body.length) {
    findings.add(
      warningFinding(
        'not-rated',
        null,
        `${showCount(body.length - rated.length, 'row')} without a rating will be left out.`,
      ),
    );
  }
  return { rows: [...rows.values()].map(({ line: _line, ...row }) => row), findings: findings.list() };
}

function findLayout(rows: readonly Row[]): { columns: Columns; body: Row[] } | null {
  for (const [index, { cells }] of rows.slice(0, MOST_TITLE_ROWS).entries()) {
    const headings = cells.map(foldName);
    const find = (patterns: RegExp[]): number =>
      patterns.map((pattern) => headings.findIndex((heading) => pattern.test(heading))).find((at) => at >= 0) ?? -1;
    const columns = { number: find(HEADINGS.number), rating: find(HEADINGS.rating), sessions: find(HEADINGS.sessions) };
    if (columns.number >= 0 && columns.rating >= 0) {
      return { columns, body: rows.slice(index + 1).filter((row) => row.cells.join() !== cells.join()) };
    }
    const filled = cells.filter((cell) => cell !== '');
    if (filled.length === 3 && cells.slice(1, 3).every((cell) => parseNumber(cell) !== null)) {
      // Headings that we don't know might put the columns in any order.
      const headed = rows
        .slice(0, index)
        .some((row) => row.cells.filter(Boolean).length > 2 && !/\d/.test(row.cells.join()));
      return headed ? null : { columns: { number: 0, rating: 1, sessions: 2 }, body: rows.slice(index) };
    }
  }
  return null;
}

/** The row, or what is wrong with it. */
function readRow(numberText: string, rating: number | null, sessionsText: string | null): StartingRow | string {
  const number = tidyIdentifier(numberText);
  const sessions = parseWholeNumber(sessionsText ?? '');
  if (number === null) return "The player's number is missing. Fill it in, or remove the row.";
  if (isRoundedIdentifier(numberText)) {
    return `A spreadsheet has rounded the number to ${numberText}. Format the column as text, enter it again and save.`;
  }
  if (/\s/.test(number) || number.length > 36)
    return 'The number column holds a name. Give the national number instead.';
  if (rating === null || rating < LOWEST || rating > HIGHEST) {
    return `The rating must be a number from ${LOWEST} to ${HIGHEST}, on a scale where 50 is average. Correct or convert it.`;
  }
  if (sessionsText !== null && (sessions === null || sessions < 1 || sessions > 100_000)) {
    return 'The sessions must be a whole number, 1 or more. If it is not known, give your best guess.';
  }
  return { number, rating: roundTo(rating, 2), sessions };
}
