import type { Actor } from '@/lib/core/policy';

// No dots, backslashes, white space or empty steps: browsers tidy each of them into ways to another site.
const OWN_PATH = /^(\/[\w-]+)+(\?[!-~]*)?$/;

/** Where a sign-in leads: back to the page that asked for it, if that is one of ours, else to the user's own work. */
export function landingPath(actor: Actor, next?: unknown): string {
  if (typeof next === 'string' && OWN_PATH.test(next)) return next;
  if (actor.userId === null) return '/';
  if (actor.national) return '/centre';
  if (Object.keys(actor.roles).length > 0) return '/club';
  return actor.personId ? '/me' : '/account';
}
