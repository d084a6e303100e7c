'use server';

import type { FormState } from '@/app/_components/form-state';
import { perform } from '@/app/_server/perform';
import { switchMasterpoints } from '@/lib/services/masterpoints/switch';

export async function switchAction(_state: FormState, form: FormData): Promise<FormState> {
  return perform(switchMasterpoints, form);
}
