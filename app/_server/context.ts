import { cache } from 'react';
import { openSignIn } from '@/lib/auth/sign-in-token';
import { VISITOR } from '@/lib/core/policy';
import { currentRuntime, systemContext } from '@/lib/server/runtime';
import { actorFor } from '@/lib/services/accounts/actor';
import type { Context } from '@/lib/services/context';
import { readSignInCookie } from './sign-in-cookie';

/** Roles are read afresh for each request, so taking one away works at once. */
export const requestContext = cache(async (): Promise<Context> => {
  const token = await readSignInCookie();
  const base = systemContext(currentRuntime());
  const signIn = token ? await openSignIn(base.db, token) : null;
  return { ...base, actor: signIn ? await actorFor(base.db, signIn) : VISITOR };
});
