'use server';

import type { FormState } from '@/app/_components/form-state';
import { perform } from '@/app/_server/perform';
import { setStandingExemption } from '@/lib/services/events/exemptions';

export async function setStanding(_state: FormState, form: FormData): Promise<FormState> {
  return perform(setStandingExemption, form, ({ ended }) =>
    ended ? 'The exemption has ended.' : 'From now on, their results here are out of ratings.',
  );
}
