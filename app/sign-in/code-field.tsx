'use client';

import type { ReactElement } from 'react';
import { useFormScope } from '../_components/action-form';
import { TextField } from '../_components/fields';

/** Most people have no authenticator app, so the box appears only once the server asks for a code. */
export function CodeField(): ReactElement | null {
  if (!useFormScope().problems?.some(({ field }) => field === 'code')) return null;
  return (
    <TextField
      name="code"
      label="Code from your app"
      className="short"
      inputMode="numeric"
      autoComplete="one-time-code"
    />
  );
}
