'use server';

import type { FormState } from '@/app/_components/form-state';
import { perform } from '@/app/_server/perform';
import { showCount } from '@/lib/core/display';
import { addPair, addRecentPairs, changePair, clearPairs } from '@/lib/services/tools/tonights-pairs';

const added = (pairs: number): string => `Added ${showCount(pairs, 'pair')}.`;

export async function addOne(_state: FormState, form: FormData): Promise<FormState> {
  return perform(addPair, form, added);
}

export async function addTicked(_state: FormState, form: FormData): Promise<FormState> {
  return perform(addRecentPairs, form, added);
}

export async function change(_state: FormState, form: FormData): Promise<FormState> {
  return perform(changePair, form);
}

export async function startAfresh(_state: FormState, form: FormData): Promise<FormState> {
  return perform(clearPairs, form);
}
