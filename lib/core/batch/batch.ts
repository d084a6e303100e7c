import type { DateOrder } from '../files/read-date';
import type { Finding } from '../finding';
import type { ReferenceReading } from '../people/references';
import type { ScoreUnit } from '../results';
import type { ScoringFact, ScoringQuestion } from '../session/questions';
import type { Fact, Session } from '../session/session';

/** What is still to be done to a file of a batch. Every file is sorted before any results are read, and deals come after them. */
export const FILE_TASKS = ['sort', 'read', 'check', 'deals', 'finalize'] as const;
export type FileTask = (typeof FILE_TASKS)[number];

export const FILE_OUTCOMES = [
  'results',
  'duplicate',
  'members',
  'members-held',
  'match',
  'deals',
  'unmapped',
  'question',
  'refused',
  'removed',
] as const;

/** `doubtful` has warnings that a director may want to read, and `blocked` can't be finalized with the rest. */
const VERDICTS = ['ready', 'doubtful', 'blocked'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** What the director has said of the whole batch. Facts apply only where a file doesn't tell. */
export interface BatchOrders extends Partial<Pick<Session, ScoringFact>> {
  boards?: number;
  unit?: ScoreUnit;
  rounds?: number;
  /** Answers to scoring questions, each only for the files of one `likeness`. */
  answers?: Record<string, string>;
  /** For dates that can be read in two ways. */
  dateOrder?: DateOrder;
  /** What players' numbers are, where a file leaves that open. */
  references?: ReferenceReading;
  /** Who each `AskedPlayer` is, by key. Null leaves them unknown. */
  players?: Record<string, string | null>;
  /** A kept workbook whose sheet has been chosen. Others with the same sheets are read like it. */
  sheetLike?: string;
  /** `add` loads a members file only if it changes nobody who is there already. */
  members: 'hold' | 'add' | 'update';
  /** Finalize the doubtful too. */
  despiteWarnings?: boolean;
  addNewcomers?: boolean;
  /** Once all is read, finalize whatever has no error. Stored, so that it outlives the command that asked. */
  thenFinalize?: boolean;
}

/** A number or name that the review would ask about. Its key is the same in every file that writes it so. */
export interface AskedPlayer {
  key: string;
  name: string | null;
  number: string | null;
  /** The number is a possible national one. */
  national: boolean;
  suggestions: { id: string; reason: string }[];
}

/** What the last look at a file's draft found. */
export interface DraftCheck {
  /** Of the draft, so that a change made on its own page is noticed. */
  version: string;
  verdict: Verdict;
  lacks: Fact[];
  /** Absent from a check that release 0.1.0 stored. */
  questions?: ScoringQuestion[];
  players?: AskedPlayer[];
  /** Where the file's dates can be read in several orders: each session's date in each of them. */
  dateReadings?: Partial<Record<DateOrder, string[]>>;
  /** Null until it is settled. */
  date: string | null;
  dateFromName: boolean;
  boards: number | null;
  /** The boards are the club's usual number, not the file's. */
  usualBoards: boolean;
  entries: number;
  sessions: number;
  /** Seats of named players whom nobody known could be. */
  newcomers: number;
}

export interface Judgement extends Omit<DraftCheck, 'version'> {
  findings: Finding[];
}
