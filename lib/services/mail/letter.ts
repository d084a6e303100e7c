import { showFigure } from '@/lib/core/display';

export interface Letter {
  subject: string;
  paragraphs: string[];
  /** A hash of what it tells. The same facts are never sent twice running. */
  facts: string;
}

export const APPROXIMATE_NOTE = '"About" means that the field held a private rating, so a rounded one was used.';

/** "Scored 54.20%, expected 51.00%" */
export function scoreWords(line: { percent: number | null; expected: number | null; approximate: boolean }): string {
  const scored = line.percent === null ? 'No score' : `Scored ${showFigure(line.percent)}%`;
  if (line.expected === null) return scored;
  return `${scored}, expected ${line.approximate ? 'about ' : ''}${showFigure(line.expected)}%`;
}
