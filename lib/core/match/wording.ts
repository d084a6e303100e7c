import { showList } from '../display';

/** "board 3", or "boards 1–4, 7 and 9", from numbers in rising order. */
export function boardList(boards: readonly number[]): string {
  const runs: { from: number; to: number }[] = [];
  for (const board of boards) {
    const last = runs.at(-1);
    if (last && last.to === board - 1) last.to = board;
    else runs.push({ from: board, to: board });
  }
  const parts = runs.map(({ from, to }) => (from === to ? `${from}` : `${from}–${to}`));
  return `${boards.length === 1 ? 'board' : 'boards'} ${showList(parts)}`;
}
