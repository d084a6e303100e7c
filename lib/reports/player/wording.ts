import { showFigure } from '@/lib/core/display';
import type { PlayerRow } from '@/lib/services/ratings/player-rows';

export const STATUS_LABELS: Record<PlayerRow['status'], string> = {
  established: 'Established',
  provisional: 'Provisional',
  'not-rated': 'Not rated yet',
  lapsed: 'Lapsed',
  private: 'Private',
};

/** The rating, or why there is none. */
export function showRating({ rating, status }: Pick<PlayerRow, 'rating' | 'status'>): string {
  return rating === null ? STATUS_LABELS[status] : showFigure(rating);
}

export const APPROXIMATE_NOTE = '≈ means close, not exact: somebody in that field has their rating hidden.';
