import { range } from 'es-toolkit';
import { MOST_SUBSTITUTES } from '../match/line-up';
import type { Substitute } from '../match/match';

/** One of a team's pairs on one board, by its key in a file. */
interface Sitting {
  key: string;
  seat: string;
}

export interface SeatedPairs {
  /** The key in each column, board by board. */
  keys: (string | undefined)[][];
  pairs: string[];
  substitutes: Substitute[];
}

/**
 * Gives each of a team's pairs a column of the grid. One that comes in takes that of a pair that has stopped, if it can
 * one that sat the same way. Null where the file doesn't show a pair at each table.
 */
export function seatPairs(
  boards: readonly Sitting[][],
  tables: number,
  nameOf: (key: string) => string,
): SeatedPairs | null {
  const held: Sitting[] = [];
  const seating: SeatedPairs = { keys: [], pairs: [], substitutes: [] };
  for (const [row, playing] of boards.entries()) {
    for (const sitting of playing) {
      if (!sitting.key) return null;
      const free = range(tables).filter((column) => playing.every(({ key }) => key !== held[column]?.key));
      const pair =
        range(tables).find((column) => held[column]?.key === sitting.key) ??
        free.find((column) => !held[column]) ??
        free.find((column) => held[column]?.seat === sitting.seat) ??
        free[0] ??
        0;
      if (!held[pair]) seating.pairs[pair] = nameOf(sitting.key);
      else if (held[pair].key !== sitting.key) seating.substitutes.push({ pair, row, name: nameOf(sitting.key) });
      held[pair] = sitting;
    }
    seating.keys.push(held.map(({ key }) => key));
  }
  return held.length === tables && seating.substitutes.length <= MOST_SUBSTITUTES ? seating : null;
}
