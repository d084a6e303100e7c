'use server';

import { redirect } from 'next/navigation';
import { askForReset } from '@/lib/services/accounts/reset-password';
import { signIn } from '@/lib/services/accounts/sign-in';
import type { FormState } from '../_components/form-state';
import { landingPath } from '../_server/landing';
import { perform } from '../_server/perform';
import { startSignIn } from '../_server/sign-in-cookie';

export async function signInAction(_: FormState, form: FormData): Promise<FormState> {
  return perform(signIn, form, async ({ signIn, actor }) => {
    await startSignIn(signIn);
    redirect(landingPath(actor, form.get('next')));
  });
}

export async function askForResetAction(_: FormState, form: FormData): Promise<FormState> {
  return perform(
    askForReset,
    form,
    () => 'If that address has a login, a link is on its way. Look in your junk folder too.',
  );
}
