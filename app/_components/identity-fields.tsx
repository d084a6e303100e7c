import type { ReactElement } from 'react';
import type { Identity } from '@/lib/core/people/types';
import { TextField } from './fields';

/** Someone else's name, so the browser is told not to fill in the user's own. */
export function IdentityFields({ person = {} }: { person?: Partial<Identity> }): ReactElement {
  return (
    <>
      <TextField name="firstName" label="First name" autoComplete="off" defaultValue={person.firstName} />
      <TextField name="surname" label="Surname" autoComplete="off" defaultValue={person.surname} />
      <TextField
        name="nationalNumber"
        label="National number"
        className="short"
        autoComplete="off"
        defaultValue={person.nationalNumber ?? ''}
      />
    </>
  );
}
