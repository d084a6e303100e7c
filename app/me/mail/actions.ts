'use server';

import type { FormState } from '@/app/_components/form-state';
import { perform } from '@/app/_server/perform';
import { changeMailChoices } from '@/lib/services/mail/choices';

export async function saveMailChoices(_state: FormState, form: FormData): Promise<FormState> {
  return perform(changeMailChoices, form, ({ results, statements }) =>
    results || statements ? 'Saved. Every email has a link that stops them.' : 'Saved. We will send you neither.',
  );
}
