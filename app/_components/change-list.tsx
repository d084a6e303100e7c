import type { ReactElement } from 'react';
import type { FieldChange } from '@/lib/core/people/types';

function inWords({ from, to }: FieldChange, ofFile?: boolean): ReactElement {
  if (from === null) return <strong>{to}</strong>;
  if (to === null && ofFile)
    return (
      <>
        {from} here, <strong>empty</strong> in the file
      </>
    );
  return (
    <>
      from {from} to <strong>{to ?? 'nothing'}</strong>
    </>
  );
}

type Props = { changes: readonly FieldChange[]; ofFile?: boolean };

/** Before and after, a line for each field. With `ofFile`, the after is what a members file says. */
export function ChangeList({ changes, ofFile }: Props): ReactElement | null {
  if (changes.length === 0) return null;
  return (
    <ul className="plain-list">
      {changes.map((change) => (
        <li key={change.label}>
          <span className="muted">{change.label}:</span> {inWords(change, ofFile)}
        </li>
      ))}
    </ul>
  );
}
