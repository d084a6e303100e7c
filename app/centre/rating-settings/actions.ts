'use server';

import type { FormState } from '@/app/_components/form-state';
import { perform } from '@/app/_server/perform';
import { changeRatingSettings } from '@/lib/services/lists/settings';

export async function changeRatingSettingsAction(_: FormState, form: FormData): Promise<FormState> {
  return perform(changeRatingSettings, form, () => 'Saved. These settings apply from the next list.');
}
