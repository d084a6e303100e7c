import { errorFinding, warningFinding } from '@/lib/core/finding';
import { isBlank, isRoundedIdentifier, parseNumber } from '@/lib/core/import/numbers';
import type { Direction } from '@/lib/core/results';
import { Column } from '../column';
import { IdIndex, UNKNOWN_PLAYER } from '../history';
import { type FindingLog, quote } from './finding-log';
import type { Layout } from './header';
import { Spellings } from './spellings';

export interface FieldLabel {
  club: string;
  date: string;
  sessionId: string;
  section: string;
  /** Null when there is one winner. */
  direction: Direction | null;
}

const MOST_BOARDS = 1000;
const LONGEST_ID = 200;
const NOBODY = -2;

/** A slice of a long string keeps all of it alive, so what we keep must be a copy. */
function detached(text: string): string {
  return text.length < 13 ? text : ` ${text}`.slice(1);
}

/** Digits with at most one decimal mark are read here, which is several times quicker than any general way. */
function toNumber(text: string): number {
  let digits = 0;
  let scale = 0;
  for (let i = 0; i < text.length; i++) {
    const digit = text.charCodeAt(i) - 48;
    if (digit >= 0 && digit <= 9) {
      digits = 10 * digits + digit;
      scale *= 10;
    } else if (i > 0 && scale === 0 && (text[i] === '.' || text[i] === ',')) {
      // No percentage or count of boards runs into thousands, so a comma is always a decimal mark.
      scale = 1;
    } else {
      return parseNumber(text.replace(',', '.')) ?? Number.NaN;
    }
  }
  return text === '' ? Number.NaN : digits / (scale || 1);
}

function toDirection(text: string): Direction | null {
  const bare = text.toLowerCase().replace(/[^a-z]/g, '');
  if (/^(ns?|north(south)?)$/.test(bare)) return 'NS';
  return /^(ew?|east(west)?)$/.test(bare) ? 'EW' : null;
}

/** Checks each row and keeps it in columns, in the file's order. Dates stay as spelled until all have been seen. */
export class RowStore {
  readonly players = new IdIndex();
  readonly fields: FieldLabel[] = [];
  readonly dateLines = new Map<string, number>();
  readonly field = new Column(Int32Array);
  readonly line = new Column(Int32Array);
  readonly percent = new Column(Float32Array);
  readonly boards = new Column(Float32Array);
  readonly seatStart = new Column(Int32Array);
  readonly seatPlayer = new Column(Int32Array);
  readonly layout: Layout;
  private readonly log: FindingLog;
  private readonly spellings = new Spellings();
  private readonly fieldNumbers = new Map<string, number>();
  private previous: string[] = [];
  private previousField = -1;

  constructor(layout: Layout, log: FindingLog) {
    this.layout = layout;
    this.log = log;
    this.seatStart.push(0);
  }

  add(cells: string[], line: number): void {
    const { layout } = this;
    if (cells.length > layout.headings.length && cells.slice(layout.headings.length).some(Boolean)) {
      const cure = 'Put quotation marks around any value that holds a comma, or give every column a heading.';
      this.refuse('too-many-cells', line, `This row has more values than there are headings. ${cure}`);
      return;
    }
    const percent = toNumber(cells[layout.percent] ?? '');
    const boards = toNumber(cells[layout.boards] ?? '');
    if (!(percent >= 0 && percent <= 100)) {
      this.refuseCell('percent', cells[layout.percent], line, 'Give a number from 0 to 100, or remove the row.');
    }
    if (!(boards >= 1 && boards <= MOST_BOARDS)) {
      this.refuseCell('boards', cells[layout.boards], line, `Give the number played, from 1 to ${MOST_BOARDS}.`);
    }
    this.field.push(this.sameField(cells) ? this.previousField : this.findField(cells, line));
    this.line.push(line);
    this.percent.push(percent);
    this.boards.push(boards);
    this.addPlayers(cells, line);
  }

  private refuse(code: string, line: number, message: string): void {
    this.log.add(errorFinding(code, line, message));
  }

  private refuseCell(column: string, cell: string | undefined, line: number, cure: string): void {
    const fault = cell ? `holds ${quote(cell)}` : 'is empty';
    this.refuse(`bad-${column.replace('_', '-')}`, line, `The ${column} column ${fault}. ${cure}`);
  }

  private sameField(cells: readonly string[]): boolean {
    const { previous } = this;
    const { club, date, session_id, section, direction, winners } = this.layout;
    return (
      this.previousField >= 0 &&
      cells[session_id] === previous[session_id] &&
      cells[direction] === previous[direction] &&
      cells[section] === previous[section] &&
      cells[date] === previous[date] &&
      cells[club] === previous[club] &&
      cells[winners] === previous[winners]
    );
  }

  private findField(cells: string[], line: number): number {
    const { layout } = this;
    const errors = this.log.errors;
    const club = cells[layout.club] ?? '';
    const date = cells[layout.date] ?? '';
    const sessionId = cells[layout.session_id] ?? '';
    const section = cells[layout.section] ?? '';
    const direction = this.readDirection(cells[layout.winners] ?? '', cells[layout.direction] ?? '', line);
    if (sessionId === '')
      this.refuseCell('session_id', '', line, 'Give every row of a session the same name or number.');
    if (date === '') this.refuseCell('date', '', line, 'Give every row its date, like 2026-03-02.');
    else if (!this.dateLines.has(date)) this.dateLines.set(detached(date), line);
    const key = [club, date, sessionId, section, direction].join('\n');
    let field = this.fieldNumbers.get(key);
    if (field === undefined) {
      field = this.fields.length;
      this.fieldNumbers.set(key, field);
      this.fields.push({
        club: detached(club),
        date: detached(date),
        sessionId: detached(sessionId),
        section: detached(section),
        direction,
      });
    }
    this.previous = cells;
    this.previousField = this.log.errors === errors ? field : -1;
    return field;
  }

  private readDirection(winnersText: string, text: string, line: number): Direction | null {
    if (winnersText === '1') return null;
    const winners = isBlank(winnersText) ? (isBlank(text) ? 1 : 2) : toNumber(winnersText);
    if (winners !== 1 && winners !== 2) this.refuseCell('winners', winnersText, line, 'Give 1 or 2.');
    if (winners !== 2) return null;
    const direction = text === 'NS' || text === 'EW' ? text : toDirection(text);
    if (!direction) this.refuseCell('direction', text, line, 'With two winners, give NS or EW.');
    return direction;
  }

  private addPlayers(cells: readonly string[], line: number): void {
    const first = this.seatPlayer.length;
    const columns = this.layout.players;
    let firstIsEmpty = false;
    for (let i = 0; i < columns.length; i++) {
      const text = cells[columns[i]!] ?? '';
      const player = text === '' ? NOBODY : (this.spellings.get(text) ?? this.meetPlayer(text, line));
      if (player !== NOBODY) this.seatPlayer.push(player);
      else if (i === 0) firstIsEmpty = true;
    }
    if (this.seatPlayer.length === first) {
      this.refuse('no-players', line, 'This row names no players. Write ? for each unknown player, or remove the row.');
    } else if (firstIsEmpty) {
      this.seatPlayer.push(UNKNOWN_PLAYER);
      this.log.add(
        warningFinding('empty-player', line, 'The player1 column is empty, so an unknown player is assumed.'),
      );
    }
    this.seatStart.push(this.seatPlayer.length);
  }

  private meetPlayer(text: string, line: number): number {
    if (text.startsWith('?')) return UNKNOWN_PLAYER;
    if (isBlank(text)) return NOBODY;
    if (text.length > LONGEST_ID) {
      this.refuse('bad-player', line, `A player’s id is longer than ${LONGEST_ID} characters, which is the limit.`);
    } else if (isRoundedIdentifier(text) && /[.,+]/.test(text)) {
      const cure = 'Format the player columns as text and save the file again from the original.';
      this.refuse('bad-player', line, `A spreadsheet has rounded a player’s number to ${quote(text)}. ${cure}`);
    }
    const spelling = detached(text);
    // A column of numbers with a gap in it often comes back as 1234.0.
    const player = this.players.of(/^(\d+)[.,]00?$/.exec(spelling)?.[1] ?? spelling);
    this.spellings.set(spelling, player);
    return player;
  }
}
