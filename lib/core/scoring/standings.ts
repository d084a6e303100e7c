import { fieldKey } from './fields';
import { type Place, placesInFields } from './places';
import { ratingPercents, type SessionScoring, type Totalled } from './rating-percent';

export interface Standing extends Place {
  /** The percentage to rate. */
  percent: number | null;
  /** Equal for entries that were scored against each other. */
  field: string;
}

/** All that follows from a session's totals, in the order given. Run it again when a score or an answer changes. */
export function standings(session: SessionScoring, entries: readonly Totalled[]): Standing[] {
  const percents = ratingPercents(session, entries);
  // Matchpoint totals mislead when some pairs sat out; in every other unit the total is what wins.
  const byPercent =
    session.unit === 'matchpoints' ||
    entries.some((entry) => entry.total === null || (entry.publishedPercent ?? null) !== null);
  const scored = entries.map((entry, index) => ({
    ...entry,
    score: byPercent ? (percents[index] ?? null) : entry.total,
  }));
  return placesInFields(session, scored, ({ score }) => score).map((place, index) => ({
    ...place,
    percent: percents[index] ?? null,
    field: fieldKey(session, entries[index] as Totalled),
  }));
}
