import { showFigure } from '@/lib/core/display';

/** The truth is within this many standard deviations four times out of five. */
const FOUR_IN_FIVE = 1.28;

export function marginOf(sd: number): number {
  return FOUR_IN_FIVE * sd;
}

/** ±2.1 */
export function showMargin(sd: number): string {
  return `±${showFigure(marginOf(sd), 1)}`;
}
