import type { ReactElement } from 'react';
import { ActionForm } from '@/app/_components/action-form';
import { TextField } from '@/app/_components/fields';
import type { FormAction } from '@/app/_components/form-state';
import type { HiddenValues } from '@/app/_components/hidden-fields';
import { currentFederation } from '@/app/_server/call-service';
import { addDays } from '@/lib/core/calendar';
import { capitalized, showMoment } from '@/lib/core/display';
import { Section } from '@/lib/reports/section';
import type { MatchDealsState } from '@/lib/services/hand-records/dealt-match';
import { HandRecordDrop, HeldElsewhere, HoldForm } from './deal-forms';

interface MatchDealsCardProps {
  dealt: Pick<MatchDealsState, 'version' | 'heldUntil' | 'heldElsewhere'> & { boards: string | null };
  values: HiddenValues;
  actions: Record<'drop' | 'remove' | 'hold', FormAction>;
  /** A sentence without its full stop. */
  whoSees: string;
  /** Of the club whose match it is. */
  slug?: string;
}

export async function MatchDealsCard({
  dealt,
  actions,
  whoSees,
  slug,
  ...props
}: MatchDealsCardProps): Promise<ReactElement> {
  const { boards, heldUntil, heldElsewhere, version } = dealt;
  const { timeZone, today } = await currentFederation();
  const values = { ...props.values, version };
  const until = heldElsewhere?.until ?? heldUntil;
  return (
    <Section title="Hand record" look="card tight no-print">
      <p>
        {boards
          ? `${capitalized(boards)}. ${whoSees}${until ? `, from ${showMoment(until, timeZone)}` : ''}.`
          : 'With its deals, each board shows its cards and what best play makes, and can be played again.'}
      </p>
      <HeldElsewhere hold={heldElsewhere} slug={slug} />
      <details key={boards}>
        <summary>{boards ? 'Replace or remove the deals' : 'Add a hand record'}</summary>
        <div className="stack">
          <HandRecordDrop action={actions.drop} values={values} replaces={boards !== null}>
            {!boards && (
              <TextField
                name="day"
                type="date"
                label="Show them on"
                hint="Only if other teams have still to play these boards. Give it before the file."
                min={addDays(today, 1)}
                className="short"
              />
            )}
          </HandRecordDrop>
          {boards && <ActionForm action={actions.remove} values={values} submit="Remove the deals" look="danger" />}
        </div>
      </details>
      {boards && (
        <details>
          <summary>{heldUntil ? 'Change or end the hold' : 'Hold the deals back'}</summary>
          <HoldForm action={actions.hold} values={values} heldUntil={heldUntil} />
        </details>
      )}
    </Section>
  );
}
