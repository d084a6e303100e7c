'use server';

import type { FormState } from '@/app/_components/form-state';
import { describeDelivery } from '@/app/_server/delivery';
import { perform } from '@/app/_server/perform';
import { cancelClubInvitation, inviteToClub } from '@/lib/services/accounts/invite';
import { resetClubLogin } from '@/lib/services/accounts/reset-password';
import { changeClubRole } from '@/lib/services/accounts/roles';

export async function inviteAction(_: FormState, form: FormData): Promise<FormState> {
  return perform(inviteToClub, form, describeDelivery);
}

export async function cancelInvitationAction(_: FormState, form: FormData): Promise<FormState> {
  return perform(cancelClubInvitation, form);
}

export async function changeRoleAction(_: FormState, form: FormData): Promise<FormState> {
  return perform(changeClubRole, form, () => 'Changed. It takes effect at once.');
}

export async function resetAction(_: FormState, form: FormData): Promise<FormState> {
  return perform(resetClubLogin, form, describeDelivery);
}
