'use server';

import { redirect } from 'next/navigation';
import type { FormState } from '@/app/_components/form-state';
import { deskOf } from '@/app/_server/form';
import { perform } from '@/app/_server/perform';
import { removeCompetition, saveCompetition } from '@/lib/services/tools/competitions';

const backToList = (form: FormData): never => redirect(`${deskOf(form)}/tools/competitions`);

export async function save(_state: FormState, form: FormData): Promise<FormState> {
  return perform(saveCompetition, form, () => backToList(form));
}

export async function remove(_state: FormState, form: FormData): Promise<FormState> {
  return perform(removeCompetition, form, () => backToList(form));
}
