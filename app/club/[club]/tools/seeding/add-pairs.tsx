import type { ReactElement } from 'react';
import { ActionForm, Submit } from '@/app/_components/action-form';
import { CheckField, SelectField, TextField } from '@/app/_components/fields';
import { PlayerPicker } from '@/app/_components/player-picker';
import { Section } from '@/lib/reports/section';
import type { RecentPair } from '@/lib/services/seating/tonights-pairs';
import { addOne, addTicked } from './actions';

const VISITOR_STRENGTHS = [
  { value: '42', label: 'Beginner' },
  { value: '50', label: 'Average, or not known' },
  { value: '56', label: 'Strong' },
  { value: '62', label: 'Expert' },
];

export function AddRecentPairs({ clubId, pairs }: { clubId: string; pairs: readonly RecentPair[] }): ReactElement {
  return (
    <section className="card stack">
      <ActionForm action={addTicked} values={{ clubId }}>
        <fieldset className="stack tight">
          <legend>
            <h2>Regular pairs</h2>
          </legend>
          {pairs.length === 0 && <p className="muted">No other pair has played here in the last three months.</p>}
          <div>
            {pairs.map(({ key, names }) => (
              <CheckField key={key} name="pairs" value={key} label={names.join(' & ')} />
            ))}
          </div>
        </fieldset>
        {pairs.length > 0 && <Submit look="">Add the ticked pairs</Submit>}
      </ActionForm>
    </section>
  );
}

export function AddOnePair({ clubId }: { clubId: string }): ReactElement {
  return (
    <Section title="Another pair" look="card">
      <ActionForm action={addOne} values={{ clubId }} clear submit="Add this pair" look="">
        <PlayerPicker clubId={clubId} name="firstId" label="Player" />
        <PlayerPicker clubId={clubId} name="secondId" label="Partner" />
        <details>
          <summary>A visitor who is not listed</summary>
          <div className="stack">
            <TextField name="firstVisitor" label="Visitor's name" autoComplete="off" />
            <TextField name="secondVisitor" label="Second visitor, if both are" autoComplete="off" />
            <SelectField name="visitorRating" label="How strong?" options={VISITOR_STRENGTHS} defaultValue="50" />
          </div>
        </details>
        <CheckField name="northSouth" label="Must sit North-South" />
      </ActionForm>
    </Section>
  );
}
