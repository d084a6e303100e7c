import { capitalized, showDay } from '@/lib/core/display';
import type { FieldChange } from '@/lib/core/people/types';

type Values = Record<string, unknown> | null;

const LABELS: Record<string, string> = {
  mergedIntoId: 'Merged into',
  differentFromId: 'Not the same as',
  diedOn: 'Date of death',
  detailsChanged: 'The club’s own details changed',
};

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;

/** `homeClubId` reads "Home club". */
function labelOf(key: string): string {
  const words = key.replace(/Id$/, '').replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return LABELS[key] ?? capitalized(words);
}

function inWords(value: unknown, names: ReadonlyMap<string, string>): string | null {
  if (value === null || value === undefined || value === '') return null;
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (Array.isArray(value)) return value.map((item) => inWords(item, names) ?? 'none').join(', ') || null;
  if (typeof value === 'object') {
    return Object.entries(value)
      .map(([key, item]) => `${labelOf(key)}: ${inWords(item, names) ?? 'none'}`)
      .join('; ');
  }
  const text = String(value);
  if (UUID.test(text)) return names.get(text) ?? 'a record with no name';
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) ? showDay(text) : text;
}

/** What differs between an audit entry's two sets of values. `names` has the name that each id stands for. */
export function describeValues(before: Values, after: Values, names: ReadonlyMap<string, string>): FieldChange[] {
  return Object.keys({ ...before, ...after })
    .filter((key) => JSON.stringify(before?.[key] ?? null) !== JSON.stringify(after?.[key] ?? null))
    .map((key) => ({ label: labelOf(key), from: inWords(before?.[key], names), to: inWords(after?.[key], names) }))
    .filter(({ from, to }) => from !== null || to !== null);
}

/** Every id inside a JSON value. */
export function idsIn(value: unknown): string[] {
  if (typeof value === 'string') return UUID.test(value) ? [value] : [];
  return value !== null && typeof value === 'object' ? Object.values(value).flatMap(idsIn) : [];
}
