import type { ReactElement } from 'react';
import { TextField } from '@/app/_components/fields';
import { IdentityFields } from '@/app/_components/identity-fields';
import type { Identity } from '@/lib/core/people/types';
import { HomeClubField } from './home-club-field';

interface PersonFieldsProps {
  person?: Identity & { homeClub: string | null; nationalPaidTo: string | null };
}

export function PersonFields({ person }: PersonFieldsProps): ReactElement {
  return (
    <>
      <IdentityFields person={person} />
      <HomeClubField defaultValue={person?.homeClub ?? ''} />
      <TextField
        name="paidTo"
        label="Paid to"
        hint="The centre’s own date. A later one from any club counts instead."
        type="date"
        defaultValue={person?.nationalPaidTo ?? ''}
      />
    </>
  );
}
