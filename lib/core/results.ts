/** The words that readers, scoring and storage share. */

export const EVENT_KINDS = ['pairs', 'teams', 'individual'] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

export const DIRECTIONS = ['NS', 'EW'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Two when North-South and East-West are ranked apart. */
export type Winners = 1 | 2;

/** What an entry's total is counted in. `imps` is net; `imps-won` still has the opponents' to be taken off. */
export const SCORE_UNITS = [
  'matchpoints',
  'percent',
  'butler',
  'cross-imps',
  'imps',
  'imps-won',
  'victory-points',
  'point-a-board',
  'aggregate',
] as const;
export type ScoreUnit = (typeof SCORE_UNITS)[number];

export const SCORE_UNIT_LABELS: Record<ScoreUnit, string> = {
  matchpoints: 'Matchpoints',
  percent: 'Percentages',
  butler: 'Butler IMPs',
  'cross-imps': 'Cross-IMPs',
  imps: 'Net IMPs (won less lost)',
  'imps-won': 'IMPs won',
  'victory-points': 'Victory points',
  'point-a-board': 'Point-a-board',
  aggregate: 'Total points',
};

/** In hundredths of a point, so that sums are exact. */
export interface Masterpoints {
  gold: number;
  red: number;
  green: number;
}

/** One table's result on one board. */
export interface TravellerLine {
  /** The section of the two entries. */
  section: string;
  /** Entry numbers, spelled as the entries spell them. */
  ns: string;
  ew: string;
  /** In an individual, `ns` is North and `ew` is East, and these are their partners. */
  partners?: { south: string; west: string };
  /** The round of the match, in teams and Swiss pairs. */
  round?: number;
  /** Tidied, such as `3NT`, `4HX` or `PASS`. */
  contract: string | null;
  declarer: 'N' | 'E' | 'S' | 'W' | null;
  lead: string | null;
  /** Tricks that declarer took. */
  tricks: number | null;
  /** From North-South's side. Null where the board was not played or the score is artificial. */
  score: number | null;
  /** An artificial score, as each side's percentage. */
  artificial: { ns: number; ew: number } | null;
  /** The director weighted or split the score, so the contract need not explain it. */
  adjusted?: boolean;
  /** Matchpoints or IMPs as the scorer published them. */
  published: { ns: number | null; ew: number | null };
}

export interface Traveller {
  /** As printed on the board. Two travellers can share a number, since numbering may start again. */
  board: number;
  lines: TravellerLine[];
}
