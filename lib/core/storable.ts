/** PostgreSQL can't hold a NUL or half of a surrogate pair, and nobody means to type either. */
const UNSTORABLE = /[\0\p{Cs}]/gu;

/** Deeper than any form, and shallow enough that a tower of brackets can't exhaust the stack. */
const DEEPEST = 20;

/** A copy of some input without such characters in any of its text. Bytes and class instances pass as they are. */
export function storable(value: unknown, depth = 0): unknown {
  if (typeof value === 'string') return value.replace(UNSTORABLE, '');
  if (value === null || typeof value !== 'object' || depth > DEEPEST) return value;
  if (Array.isArray(value)) return value.map((item) => storable(item, depth + 1));
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, storable(item, depth + 1)]));
}
