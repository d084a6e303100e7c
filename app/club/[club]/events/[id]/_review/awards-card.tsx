import type { ReactElement } from 'react';
import { ActionForm, Submit } from '@/app/_components/action-form';
import { callService } from '@/app/_server/call-service';
import { showCount, showList } from '@/lib/core/display';
import { applyScale, whyUnawarded } from '@/lib/core/masterpoints/apply-scale';
import { remember } from '@/lib/core/remember';
import { hasAwards, showAwards } from '@/lib/core/session/awards';
import { type Field, fieldsOf } from '@/lib/core/session/fields';
import { placeLabel, playerName } from '@/lib/core/session/labels';
import type { Scale } from '@/lib/core/session/scale';
import type { Entry, Session } from '@/lib/core/session/session';
import { Section } from '@/lib/reports/section';
import { Table } from '@/lib/reports/table';
import { viewClubScheme } from '@/lib/services/settings/masterpoints';
import { setScale } from '../../actions';
import type { Scope } from './scope';

function origin(session: Session, scale: Scale | null, winners: readonly Entry[]): string {
  if (!scale) return winners.length > 0 ? 'As the file gave them, or as they were typed.' : 'This session awards none.';
  const none = winners.length === 0 ? `The scale needs ${scale.leastTables} full tables or more.` : null;
  const reason = whyUnawarded(session, scale) ?? none;
  return reason
    ? `None come from the federation’s scale. ${reason}`
    : 'Worked out from the federation’s scale. They follow any correction.';
}

/** What the session awards, and where that comes from. */
export async function AwardsCard({
  scope,
  fields,
  editable,
}: {
  scope: Scope;
  /** As far as they are on this page. */
  fields: readonly Field[];
  editable: boolean;
}): Promise<ReactElement | null> {
  const { club, review, values } = scope;
  const { enabled, colours, scale: current } = await callService(viewClubScheme, { clubId: club.id });
  if (!enabled) return null;
  // The federation's scale may have changed since the draft was last saved, and finalizing will use today's.
  const withAwards = () => {
    const session = structuredClone(scope.session);
    if (session.scale === 'current') applyScale(review.kind, session, current);
    return {
      session,
      winners: fieldsOf(session).flatMap(({ entries }) => entries.filter(({ players }) => players.some(hasAwards))),
    };
  };
  const { session, winners } = remember(scope.session, 'awards', withAwards, JSON.stringify(current));
  const scale = session.scale === 'current' ? current : session.scale;
  const shown = new Set(fields.flatMap(({ entries }) => entries.map(({ id }) => id)));
  if (!scale && !current && winners.length === 0) return null;
  const typed = session.entries.some(({ awardsTyped }) => awardsTyped);
  const mayUseScale = scale ? typed : current && winners.every(({ awardsTyped }) => awardsTyped);
  const won = ({ players, awardsTyped }: Entry): string =>
    [...new Set(players.filter(hasAwards).map(({ awards }) => showAwards(awards, colours)))].join('; ') +
    (awardsTyped ? ' (typed)' : '');
  const names = ({ players }: Entry): string =>
    showList(players.filter(hasAwards).map((each) => playerName(each, review.players)));
  return (
    <Section title="Masterpoints" look="tight">
      <p>{origin(session, scale, winners)}</p>
      {winners.length > 0 && (
        <details>
          <summary>See the {showCount(winners.length, 'award')}</summary>
          <Table
            label="Masterpoints"
            rows={winners.filter(({ id }) => shown.has(id))}
            columns={[
              { heading: 'Place', figure: true, cell: placeLabel },
              { heading: 'Players', cell: names },
              { heading: 'Each', cell: won },
            ]}
          />
        </details>
      )}
      {editable && (scale || mayUseScale) && (
        <ActionForm action={setScale} values={values} className="cluster">
          {mayUseScale && (
            <Submit look="small" name="useScale" value="true">
              {typed ? 'Use the scale in place of what was typed' : 'Work them out from the scale'}
            </Submit>
          )}
          {scale && winners.length > 0 && <Submit look="small">Award none for this session</Submit>}
        </ActionForm>
      )}
    </Section>
  );
}
