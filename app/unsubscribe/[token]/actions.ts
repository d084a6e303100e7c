'use server';

import type { FormState } from '@/app/_components/form-state';
import { perform } from '@/app/_server/perform';
import { unsubscribe } from '@/lib/services/mail/choices';

export async function stopMail(_state: FormState, form: FormData): Promise<FormState> {
  return perform(unsubscribe, form);
}
