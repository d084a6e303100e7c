'use server';

import type { FormState } from '@/app/_components/form-state';
import { describeDelivery } from '@/app/_server/delivery';
import { perform } from '@/app/_server/perform';
import { cancelNationalInvitation, inviteNationalAdministrator } from '@/lib/services/accounts/invite';
import { resetAnyLogin } from '@/lib/services/accounts/reset-password';
import { removeNationalAdministrator } from '@/lib/services/accounts/roles';
import { changeFederation } from '@/lib/services/settings/federation';

export async function changeFederationAction(_: FormState, form: FormData): Promise<FormState> {
  return perform(changeFederation, form, () => 'Saved.');
}

export async function inviteAction(_: FormState, form: FormData): Promise<FormState> {
  return perform(inviteNationalAdministrator, form, describeDelivery);
}

export async function cancelInvitationAction(_: FormState, form: FormData): Promise<FormState> {
  return perform(cancelNationalInvitation, form);
}

export async function removeAction(_: FormState, form: FormData): Promise<FormState> {
  return perform(removeNationalAdministrator, form);
}

export async function resetAction(_: FormState, form: FormData): Promise<FormState> {
  return perform(resetAnyLogin, form, describeDelivery);
}
