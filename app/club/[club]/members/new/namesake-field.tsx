'use client';

import type { ReactElement } from 'react';
import { useFormScope } from '@/app/_components/action-form';
import { CheckField } from '@/app/_components/fields';

/** Appears only once the club has been told that it has a member of this name. */
export function NamesakeField(): ReactElement | null {
  const asked = useFormScope().problems?.some(({ field }) => field === 'namesake');
  return asked ? <CheckField name="namesake" label="This is a different person with the same name" /> : null;
}
