import { fullName } from '@/lib/core/display';
import { isBlank, isRoundedIdentifier, parseNumber } from '@/lib/core/files/read-number';
import { errorFinding, type FindingLog, warningFinding } from '@/lib/core/finding';
import { inDigits } from '@/lib/core/people/national-number';
import { Column } from '@/lib/core/rating/column';
import { IdIndex, UNKNOWN_PLAYER } from '@/lib/core/rating/history';
import { type Direction, MOST_BOARDS } from '@/lib/core/results';
import { quote } from './columns';
import type { Layout, PlayerColumns } from './read-headings';
import { PlayerNames, readName, writtenName } from './read-names';

const LONGEST_ID = 200;
/** In place of a player's number, for an empty cell. */
const NOBODY = -2;

/** No percentage or count of boards runs into thousands, so a comma is always a decimal mark. */
function toNumber(text = ''): number {
  return parseNumber(text.includes(',') ? text.replace(',', '.') : text) ?? Number.NaN;
}

function toDirection(text: string): Direction | null {
  const bare = text.toLowerCase().replace(/[^a-z]/g, '');
  if (/^(ns?|north(south)?)$/.test(bare)) return 'NS';
  return /^(ew?|east(west)?)$/.test(bare) ? 'EW' : null;
}

/** Checks each row and keeps it in columns, in the file's order. Dates stay as spelled until all have been seen. */
export class ResultRows {
  readonly players = new IdIndex();
  readonly names = new PlayerNames();
  /** Each id is a field's club, date, session, section and direction, one to a line. No cell holds a line break. */
  readonly fields = new IdIndex();
  /** The line on which each spelling of a date first appears. */
  readonly dateLines = new Map<string, number>();
  readonly field = new Column(Int32Array);
  readonly line = new Column(Int32Array);
  readonly percent = new Column(Float32Array);
  readonly boards = new Column(Float32Array);
  readonly slotStart = new Column(Int32Array);
  readonly slotPlayer = new Column(Int32Array);
  readonly layout: Layout;
  private readonly log: FindingLog;
  /** It is asked millions of times, and answers sooner than a Map. */
  private readonly playerBySpelling: Record<string, number | undefined> = Object.create(null);
  /** The rows of a field usually stand together, and then only the first need be looked up. */
  private lastField: { cells: string[]; number: number; boards: number } | null = null;

  constructor(layout: Layout, log: FindingLog) {
    this.layout = layout;
    this.log = log;
    this.slotStart.push(0);
  }

  add(cells: string[], line: number): void {
    const { layout, lastField } = this;
    if (cells.length > layout.headings.length && cells.slice(layout.headings.length).some(Boolean)) {
      const cure = 'Put quotation marks around any value that holds a comma, or give every column a heading.';
      this.refuse('too-many-cells', line, `This row has more values than there are headings. ${cure}`);
      return;
    }
    const percent = toNumber(cells[layout.percent]);
    const sameBoards = lastField && cells[layout.boards] === lastField.cells[layout.boards];
    const boards = sameBoards ? lastField.boards : toNumber(cells[layout.boards]);
    if (!(percent >= 0 && percent <= 100)) {
      this.refuseCell('percent', cells[layout.percent], line, 'Give a number from 0 to 100, or remove the row.');
    }
    if (!(boards >= 1 && boards <= MOST_BOARDS)) {
      this.refuseCell('boards', cells[layout.boards], line, `Give the number played, from 1 to ${MOST_BOARDS}.`);
    }
    const sameField = lastField && layout.field.every((at) => cells[at] === lastField.cells[at]);
    this.field.push(sameField ? lastField.number : this.findField(cells, line, boards));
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

  private findField(cells: string[], line: number, boards: number): number {
    const errorsBefore = this.log.errorCount;
    const [club, date, sessionId, section, direction = '', winners = ''] = this.layout.field.map((at) => cells[at]);
    const side = this.readDirection(winners, direction, line);
    if (!sessionId) this.refuseCell('session_id', '', line, 'Give every row of a session the same name or number.');
    if (!date) this.refuseCell('date', '', line, 'Give every row its date, like 2026-03-02.');
    else if (!this.dateLines.has(date)) this.dateLines.set(structuredClone(date), line);
    const number = this.fields.of([club, date, sessionId, section, side].join('\n'));
    this.lastField = this.log.errorCount === errorsBefore ? { cells, number, boards } : null;
    return number;
  }

  private readDirection(winnersText: string, text: string, line: number): Direction | null {
    const winners = isBlank(winnersText) ? (isBlank(text) ? 1 : 2) : toNumber(winnersText);
    if (winners !== 1 && winners !== 2) this.refuseCell('winners', winnersText, line, 'Give 1 or 2.');
    if (winners !== 2) return null;
    const direction = toDirection(text);
    if (!direction) this.refuseCell('direction', text, line, 'With two winners, give NS or EW.');
    return direction;
  }

  private addPlayers(cells: readonly string[], line: number): void {
    const before = this.slotPlayer.length;
    let first: number | undefined;
    for (const columns of this.layout.players) {
      const player = this.readPlayer(cells, columns, line);
      first ??= player;
      if (player !== NOBODY) this.slotPlayer.push(player);
    }
    if (this.slotPlayer.length === before) {
      this.refuse('no-players', line, 'This row names no players. Write ? for each unknown player, or remove the row.');
    } else if (first === NOBODY) {
      this.slotPlayer.push(UNKNOWN_PLAYER);
      const message = 'The player1 column is empty, so an unknown player is assumed.';
      this.log.add(warningFinding('empty-player', line, message));
    }
    this.slotStart.push(this.slotPlayer.length);
  }

  private readPlayer(cells: readonly string[], columns: PlayerColumns, line: number): number {
    const written = writtenName(cells, columns);
    let player = this.playerOf(cells[columns.id], line);
    if (written === '') return player;
    if (written.length > LONGEST_ID) {
      this.refuse('bad-player', line, `A player’s name is longer than ${LONGEST_ID} characters, which is the limit.`);
      return UNKNOWN_PLAYER;
    }
    if (player === NOBODY) {
      // Somebody without a number goes by their whole name. Half a name could be anybody's.
      const name = readName(written);
      player = name?.firstName ? this.playerOf(fullName(name), line) : UNKNOWN_PLAYER;
    }
    if (player !== UNKNOWN_PLAYER) this.names.add(player, written, line);
    return player;
  }

  private playerOf(text: string | undefined, line: number): number {
    return text ? (this.playerBySpelling[text] ?? this.addSpelling(text, line)) : NOBODY;
  }

  /** The player meant by an id that has not been seen in this spelling. */
  private addSpelling(text: string, line: number): number {
    if (text.startsWith('?')) return UNKNOWN_PLAYER;
    if (isBlank(text)) return NOBODY;
    if (text.length > LONGEST_ID) {
      this.refuse('bad-player', line, `A player’s id is longer than ${LONGEST_ID} characters, which is the limit.`);
    } else if (isRoundedIdentifier(text) && /[.,+]/.test(text)) {
      const cure = 'Format the player columns as text and save the file again from the original.';
      this.refuse('bad-player', line, `A spreadsheet has rounded a player’s number to ${quote(text)}. ${cure}`);
    }
    // A cell is a slice of the file's text, and would keep all of that in memory if it were not copied.
    const spelling = structuredClone(text);
    // A column of numbers with a gap in it often comes back as 1234.0.
    const id = /^(\d+)[.,]00?$/.exec(spelling)?.[1] ?? spelling;
    // Somebody who becomes a life master keeps the id that they first had.
    const digits = inDigits(id);
    const player = this.playerBySpelling[digits] ?? this.players.of(id);
    this.playerBySpelling[digits] = player;
    this.playerBySpelling[spelling] = player;
    return player;
  }
}
