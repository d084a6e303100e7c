import type { Club } from '@/lib/services/clubs/find';
import type { Review, ShownSheet } from '@/lib/services/events/review';
import { eventPath } from '../../_parts/paths';

/** What every part of the review page works from. */
export interface Scope {
  club: Club;
  review: Review;
  /** The session on show. */
  sheet: ShownSheet;
  path: string;
  /** The hidden fields of each form. */
  values: { clubId: string; slug: string; eventId: string; session: number };
}

export function scopeOf(club: Club, review: Review, sheet: ShownSheet): Scope {
  const values = { clubId: club.id, slug: club.slug, eventId: review.id, session: sheet.number };
  return { club, review, sheet, path: eventPath(club.slug, review.id), values };
}
