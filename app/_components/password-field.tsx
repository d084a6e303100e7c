'use client';

import { type ReactElement, useState } from 'react';
import { TextField } from './fields';

interface PasswordFieldProps {
  name?: string;
  label: string;
  /** One being chosen, rather than one already known. */
  fresh?: boolean;
}

/** Can be shown as it is typed, which serves better than typing it twice. */
export function PasswordField({ name = 'password', label, fresh }: PasswordFieldProps): ReactElement {
  const [shown, setShown] = useState(false);
  return (
    <div>
      <TextField
        name={name}
        label={label}
        hint={fresh ? 'At least 10 characters. Three unrelated words work well.' : undefined}
        type={shown ? 'text' : 'password'}
        autoComplete={fresh ? 'new-password' : 'current-password'}
        autoCapitalize="none"
        spellCheck={false}
      />
      <label className="choice needs-script">
        <input type="checkbox" checked={shown} onChange={(event) => setShown(event.target.checked)} />
        Show what I type
      </label>
    </div>
  );
}
