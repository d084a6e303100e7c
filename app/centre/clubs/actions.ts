'use server';

import type { FormState } from '@/app/_components/form-state';
import { describeDelivery } from '@/app/_server/delivery';
import { perform } from '@/app/_server/perform';
import { addClub } from '@/lib/services/clubs/add';
import { changeClub, suspendClub } from '@/lib/services/clubs/change';

export async function addClubAction(_: FormState, form: FormData): Promise<FormState> {
  return perform(addClub, form, ({ club, invitation }) => {
    const { message = '', copy } = invitation ? describeDelivery(invitation) : {};
    return { message: `${club.name} is added. ${message}`, copy };
  });
}

export async function changeClubAction(_: FormState, form: FormData): Promise<FormState> {
  return perform(changeClub, form, () => 'Saved.');
}

export async function suspendClubAction(_: FormState, form: FormData): Promise<FormState> {
  return perform(suspendClub, form);
}
