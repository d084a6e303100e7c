import type { Actor } from '@/lib/core/policy';

/** Where a sign-in leads: back to the page that asked for it, if that is one of ours, else to the user's own work. */
export function landingPath(actor: Actor, next?: unknown): string {
  // Browsers read a backslash as a slash and drop tabs, so either could make a path lead to another site.
  if (typeof next === 'string' && /^\/(?!\/)[^\\\s]*$/.test(next) && !/[^!-~]|\/\.\.?\//.test(next)) return next;
  if (actor.userId === null) return '/';
  if (actor.national) return '/centre';
  if (Object.keys(actor.roles).length > 0) return '/club';
  return actor.personId ? '/me' : '/account';
}
