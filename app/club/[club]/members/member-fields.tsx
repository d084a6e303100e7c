import type { ReactElement } from 'react';
import { TextField } from '@/app/_components/fields';
import { IdentityFields } from '@/app/_components/identity-fields';
import { DETAIL_FIELDS, DETAIL_LABELS, type DetailField } from '@/lib/core/people/types';
import type { Member } from '@/lib/services/members/list';

const CONTACT: DetailField[] = ['phone', 'email', 'address1', 'address2', 'address3', 'postcode', 'birthDate'];
const OTHER = DETAIL_FIELDS.filter((field) => !CONTACT.includes(field));
const INPUT_TYPES: Partial<Record<DetailField, string>> = {
  phone: 'tel',
  email: 'email',
  birthDate: 'date',
  lastIn: 'date',
};

export function MemberFields({ member = {} }: { member?: Partial<Member> }): ReactElement {
  const detail = (field: DetailField): ReactElement => (
    <TextField
      key={field}
      name={field}
      label={DETAIL_LABELS[field]}
      type={INPUT_TYPES[field]}
      autoComplete="off"
      defaultValue={member.details?.[field]}
    />
  );
  return (
    <>
      <div className="grid">
        <IdentityFields person={member} />
        <TextField
          name="clubNumber"
          label="Club number"
          className="short"
          autoComplete="off"
          defaultValue={member.clubNumber ?? ''}
        />
        <TextField name="paidTo" label="Paid to" type="date" defaultValue={member.paidTo ?? ''} />
      </div>
      <h2>Contact details</h2>
      <p className="muted">These appear only on your club’s own pages.</p>
      <div className="grid">{CONTACT.map(detail)}</div>
      <details>
        <summary>Title, rank and other details</summary>
        <div className="grid">{OTHER.map(detail)}</div>
      </details>
    </>
  );
}
