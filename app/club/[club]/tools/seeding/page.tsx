import type { ReactElement } from 'react';
import { ActionForm, Submit } from '@/app/_components/action-form';
import { Notice } from '@/app/_components/notice';
import { PageHeader } from '@/app/_components/page-header';
import { clubPageHandler } from '@/app/_server/page-handler';
import { showCount, showDay } from '@/lib/core/display';
import { Empty } from '@/lib/reports/empty';
import { Section } from '@/lib/reports/section';
import { listChosenPairs } from '@/lib/services/seating/seating';
import { type ChosenPair, listRecentPairs } from '@/lib/services/seating/tonights-pairs';
import { change, seat, startAfresh } from './actions';
import { AddOnePair, AddRecentPairs } from './add-pairs';

export const metadata = { title: 'Seed a field' };

function Pair({ clubId, pair }: { clubId: string; pair: ChosenPair }): ReactElement {
  const names = pair.names.join(' & ');
  return (
    <li>
      <strong>{names}</strong> {pair.northSouth && <span className="tag info">North-South</span>}
      <ActionForm action={change} values={{ clubId, pairId: pair.id }} className="cluster">
        <Submit look="quiet small" name="change" value={pair.northSouth ? 'either-way' : 'north-south'}>
          {pair.northSouth ? 'Can sit either way' : 'Keep North-South'}
          <span className="visually-hidden">: {names}</span>
        </Submit>
        <Submit look="quiet small" name="change" value="remove">
          Remove<span className="visually-hidden"> {names}</span>
        </Submit>
      </ActionForm>
    </li>
  );
}

export default clubPageHandler('runEvents', async ({ ctx, club: { id: clubId, slug }, federation }) => {
  const [chosen, recent] = await Promise.all([listChosenPairs(ctx, { clubId }), listRecentPairs(ctx, { clubId })]);
  const [begun] = chosen.map(({ addedOn }) => addedOn).sort();
  const tools = `/club/${slug}/tools`;
  const removeAll = <ActionForm action={startAfresh} values={{ clubId }} submit="Remove every pair" look="danger" />;
  return (
    <>
      <PageHeader title="Seed a field" lead="Pick the pairs who are here." back={{ href: tools, label: 'Tools' }}>
        {chosen.length > 1 && (
          <ActionForm action={seat} values={{ clubId, slug }} submit={`Seat ${showCount(chosen.length, 'pair')}`} />
        )}
      </PageHeader>
      {begun && begun < federation.today && (
        <Notice title={`This field was begun on ${showDay(begun)}`}>
          <p>Change it for tonight, or start afresh.</p>
          {removeAll}
        </Notice>
      )}
      <div className="split">
        <AddRecentPairs clubId={clubId} pairs={recent} />
        <div className="stack">
          <AddOnePair clubId={clubId} />
          {chosen.length === 0 ? (
            <Empty title="No pairs yet">Each pair that you add is kept, even if you close this page.</Empty>
          ) : (
            <Section title={`In the field: ${showCount(chosen.length, 'pair')}`}>
              <ul className="plain-list ruled">
                {chosen.map((pair) => (
                  <Pair key={pair.id} clubId={clubId} pair={pair} />
                ))}
              </ul>
              <details>
                <summary>Start afresh</summary>
                {removeAll}
              </details>
            </Section>
          )}
        </div>
      </div>
    </>
  );
});
