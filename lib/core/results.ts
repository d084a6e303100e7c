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

/** How each board was scored. In a Swiss or a teams event, the unit then says how matches were. */
export const BOARD_SCORINGS = ['matchpoints', 'butler', 'cross-imps', 'imps', 'point-a-board', 'aggregate'] as const;
export type BoardScoring = (typeof BOARD_SCORINGS)[number];

/** What a pair's IMP total is: added up over the boards, over every other table too, or an average. */
export const IMP_TOTALS = ['divided', 'summed', 'per-board'] as const;
export type ImpTotals = (typeof IMP_TOTALS)[number];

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

export const PLAYERS_PER_ENTRY: Record<EventKind, number> = { individual: 1, pairs: 2, teams: 4 };

/** In one entry: a team of eight with its reserves, each listed once for every pair that they played in. */
export const MOST_PLAYERS = 24;
export const MOST_BOARDS = 1000;
