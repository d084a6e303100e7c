import type { ReactElement } from 'react';
import { ActionForm } from '@/app/_components/action-form';
import { Link } from '@/app/_components/link';
import { Note, Notice } from '@/app/_components/notice';
import { showChange, showCount, showFigure, showWhole } from '@/lib/core/display';
import { Stats } from '@/lib/reports/labelled-values';
import { Section } from '@/lib/reports/section';
import { type Columns, Table } from '@/lib/reports/table';
import type { Mover } from '@/lib/services/month-end/trial-review';
import type { MonthEndView } from '@/lib/services/month-end/view-month-end';
import { listName } from '@/lib/services/ratings/list-name';
import { Doubles } from '../events/look-again/doubles';
import { approveAction, discardAction, requestAction } from './actions';
import { ChangedEvents, Lapses } from './trial-changes';

type TrialView = NonNullable<MonthEndView['trial']>;

const CHANGES: Record<TrialView['staleIn'][number], string> = {
  results: 'Events have been finalized, corrected or withdrawn.',
  players: 'Players have been merged, or have renewed, left or changed who sees their rating.',
  startingRatings: 'The starting ratings have changed.',
  settings: 'The rating or privacy settings have changed.',
};

const MOVER_COLUMNS: Columns<Mover> = [
  {
    heading: 'Player',
    cell: ({ id, name, club, sessions }) => (
      <>
        <Link href={`/centre/statements/${id}?month=live`}>{name}</Link>
        <div className="small muted">{[club, showCount(sessions, 'session')].filter(Boolean).join(', ')}</div>
      </>
    ),
  },
  { heading: 'Rating', figure: true, cell: (mover) => showFigure(mover.rating) },
  { heading: 'Change', figure: true, cell: (mover) => showChange(mover.movement) },
];

export function TrialReview({
  trial,
  moreDue,
  live,
}: {
  trial: TrialView;
  moreDue: boolean;
  live: boolean;
}): ReactElement {
  const { list, staleIn, risers, fallers } = trial;
  const oddities = trial.oddities.map(({ message }) => message);
  const stale = staleIn.length > 0;
  const update = String(list.kind === 'update');
  const counts = {
    'Rated players': showWhole(list.ratedPlayers),
    'Newly rated': showWhole(trial.newlyRated),
    'Newly lapsed': showWhole(trial.newlyLapsed),
    'Sessions added': showWhole(trial.gained),
    'Sessions dropped': showWhole(trial.lost),
  };
  return (
    <Section title={`Trial: ${listName(list)}`}>
      <p>
        Only the centre sees this trial. Once you publish it, later corrections go into the next list.
        {trial.reconstruction && ' It is worked out from past results, and is made again if more of them arrive.'}
        {!live && ' Publishing it makes the portal live, and the other lists then follow by themselves.'}
      </p>
      {stale && (
        <Note tone="warning" title="This trial is out of date">
          {staleIn.map((part) => CHANGES[part]).join(' ')} Run it again to take that in, or publish it as it is and
          leave that for the next list.
        </Note>
      )}
      <Stats values={counts} />
      <Doubles />
      {oddities.length === 0 ? (
        <Note title="Nothing looks odd">No club has jumped, and there are few exemptions and lapses.</Note>
      ) : (
        <Notice tone="warning" title={`${showCount(oddities.length, 'thing')} to look at`} items={oddities} />
      )}
      <div className="cluster">
        {stale && <ActionForm action={requestAction} values={{ update }} submit="Run the trial again" />}
        <ActionForm
          action={approveAction}
          values={{ listId: list.id, asItIs: String(stale) }}
          submit={stale ? 'Publish it as it is' : 'Publish this list'}
          look={stale ? '' : 'primary'}
        />
        {moreDue && (
          <ActionForm
            action={requestAction}
            values={{ publish: 'true' }}
            submit="Publish every list that is due"
            look=""
          />
        )}
        <ActionForm action={discardAction} values={{ listId: list.id }} submit="Throw the trial away" look="quiet" />
      </div>
      <ChangedEvents events={trial.events} />
      <Lapses lapses={trial.lapses} all={trial.newlyLapsed} />
      {risers.length + fallers.length > 0 && (
        <div className="grid">
          <Table label="Biggest rises" caption="Biggest rises" rows={risers} columns={MOVER_COLUMNS} />
          <Table label="Biggest falls" caption="Biggest falls" rows={fallers} columns={MOVER_COLUMNS} />
        </div>
      )}
    </Section>
  );
}
