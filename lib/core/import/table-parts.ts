import { type Finding, warningFinding } from '../finding';
import { dateReadings } from './dates';
import { headingKey, knownHeadings } from './headings';
import type { Row } from './types';

export interface TableParts {
  /** Lines above the table, such as the club's name. */
  titles: Row[];
  header: Row | null;
  body: Row[];
  findings: Finding[];
}

const MOST_TITLES = 20;
const SUMMARY = /^(grand |sub ?)?(totals?|sum|average|mean|count)\b/i;

function filled({ cells }: Row): string[] {
  return cells.filter((cell) => cell !== '');
}

function isFigure(cell: string): boolean {
  return /^[+\-−(]?\d[\d.,/ -]*[%)=]?$/.test(cell);
}

/** A remark has words and little else. A data row that was cut short starts with a number, and is not one. */
function isRemark(row: Row, typicalWidth: number): boolean {
  const cells = filled(row);
  const [first = ''] = cells;
  if (
    /^(#|\/\/)/.test(first) &&
    row.cells[0] === first &&
    (first.length > 1 || cells.length === 1) &&
    knownHeadings(cells) < 2
  )
    return true;
  if (cells.length === 1 && /^[-=_*~ ]+$/.test(first)) return true;
  const short =
    cells.length <= 3 && cells.length * 2 <= typicalWidth && row.cells.indexOf(first) <= (cells.length === 1 ? 1 : 0);
  return short && /\p{L}/u.test(cells.join('')) && !/^\d+$/.test(first);
}

function isHeader(row: Row, below: readonly Row[]): boolean {
  const cells = filled(row);
  if (cells.length < 2 || cells.some(isFigure)) return false;
  if (knownHeadings(cells) >= Math.max(2, cells.length / 2)) return true;
  // In any language, a heading is a word above a column of figures.
  const figureColumns = row.cells.filter((cell, index) => {
    const figures = below.filter((other) => isFigure(other.cells[index] ?? '')).length;
    return /\p{L}|[%#]/u.test(cell) && figures > below.length * 0.6;
  });
  const widest = below.reduce((most, other) => Math.max(most, filled(other).length), 0);
  return below.length > 0 && figureColumns.length > 0 && cells.length >= widest * 0.6;
}

/** Tells a table's rows from the titles, headings and closing remarks that people put around them. */
export function splitParts(rows: readonly Row[]): TableParts {
  const widths = rows
    .slice(0, 200)
    .map((row) => filled(row).length)
    .sort((a, b) => a - b);
  const typicalWidth = widths[Math.floor(widths.length * 0.75)] ?? 0;
  let header: Row | null = null;
  let start = 0;
  for (const [index, row] of rows.slice(0, MOST_TITLES).entries()) {
    const remark = isRemark(row, typicalWidth);
    if (isHeader(row, rows.slice(index + 1, index + 21)) && !(remark && knownHeadings(row.cells) < 2)) {
      if (!header || knownHeadings(row.cells) >= knownHeadings(header.cells)) header = row;
    } else if (
      !remark &&
      (header ||
        filled(row).some(isFigure) ||
        !rows.slice(index + 1, index + 4).some((next) => knownHeadings(next.cells) > 2))
    )
      break;
    else if (header && /\p{L}/u.test(row.cells.join('')) && filled(row).length > 1) break;
    start = index + 1;
  }
  const titles = rows.slice(0, start).filter((row) => row !== header);
  const headerKey = header?.cells.map(headingKey).join();
  const findings: Finding[] = [];
  const body = rows.slice(start).filter((row) => {
    const [first = ''] = row.cells;
    if (/^\d/.test(first) && row.cells.length > 1) return true;
    if (
      header &&
      headingKey(first) === headingKey(header.cells[0] ?? '') &&
      row.cells.map(headingKey).join() === headerKey
    )
      return false;
    const cells = filled(row);
    const summary = SUMMARY.test(cells[0] ?? '') && cells.slice(1).every(isFigure);
    if (!summary && !(isRemark(row, typicalWidth) && (cells.length === 1 || /^#|:/.test(first)))) return true;
    findings.push(
      warningFinding(
        'line-ignored',
        row.line,
        `“${cells.join(' ').slice(0, 60)}” looks like a remark or a total, so it is left out.`,
      ),
    );
    return false;
  });
  return { titles, header, body, findings };
}

const DATE_IN_TEXT =
  /\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4}|\d\d?(?:st|nd|rd|th)?[ -]\p{L}{3,9},?[ -]\d{4}|\p{L}{3,9} \d\d?(?:st|nd|rd|th)?,? \d{4}/gu;

/** The date of play, where the titles give just one and it can be read only one way. */
export function dateInTitles(titles: readonly Row[], today: string): string | null {
  const texts = titles
    .map(({ cells }) => cells.join(' '))
    .filter((text) => !/print|export|generat|creat|saved|updated/i.test(text));
  const dates = new Set(
    texts
      .flatMap((text) => text.match(DATE_IN_TEXT) ?? [])
      .flatMap((text) => dateReadings(text, { today, tense: 'past' })),
  );
  return dates.size === 1 ? ([...dates][0] ?? null) : null;
}
