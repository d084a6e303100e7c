import type { ReactElement } from 'react';
import { ActionForm, Submit } from '@/app/_components/action-form';
import { ButtonLink, Link } from '@/app/_components/link';
import { Menu } from '@/app/_components/menu';
import { Note, Notice } from '@/app/_components/notice';
import { PageHeader } from '@/app/_components/page-header';
import { pageHandler } from '@/app/_server/page-handler';
import { fullName, showCount, showDay } from '@/lib/core/display';
import { Facts } from '@/lib/reports/labelled-values';
import { Section } from '@/lib/reports/section';
import { viewPerson } from '@/lib/services/master-database/list';
import { releaseNumberAction, undoMergeAction } from '../actions';
import type { PersonView } from './open-person';

export const metadata = { title: 'Player' };

const DONE = new Map([
  ['added', 'The player is added.'],
  ['saved', 'Saved.'],
  ['merged', 'The two records are one. The next list rates all of their results together.'],
  ['undone', 'The merge is undone. Each player has their own results again, and the next list rates them apart.'],
  ['released', 'The number is free for someone else.'],
  ['moved', 'The results are moved. The next list will have them under the right player.'],
]);

function PersonFacts({ person }: { person: PersonView }): ReactElement {
  const day = (value: string | null): string | null => value && showDay(value);
  const facts = {
    'National number': person.nationalNumber ?? 'None',
    'Home club': person.homeClub ?? 'None',
    'Paid to': day(person.paidTo) ?? 'No date given',
    Left: day(person.leftOn),
    Died: day(person.diedOn),
    Results: showCount(person.sessions, 'session'),
    'Last played': day(person.lastPlayed),
    Login: person.hasLogin ? 'Has claimed this record' : 'None',
  };
  return <Facts values={facts} />;
}

function Clubs({ person }: { person: PersonView }): ReactElement {
  if (person.memberships.length === 0) return <p className="muted">No club lists them as a member.</p>;
  return (
    <ul className="plain-list ruled">
      {person.memberships.map(({ club, clubNumber, paidTo, leftOn }) => (
        <li key={club}>
          <strong>{club}</strong>
          <div className="muted">
            {[
              clubNumber ? `Member ${clubNumber}` : 'Member',
              paidTo && `paid to ${showDay(paidTo)}`,
              leftOn && `left on ${showDay(leftOn)}`,
            ]
              .filter(Boolean)
              .join(', ')}
          </div>
        </li>
      ))}
    </ul>
  );
}

function MergesAndNumbers({ person }: { person: PersonView }): ReactElement | null {
  if (person.merges.length + person.formerNumbers.length === 0) return null;
  return (
    <Section title="Merged records and former numbers" look="card">
      <ul className="plain-list ruled">
        {person.merges.map((merge, index) => (
          <li key={merge.mergeId}>
            <ActionForm action={undoMergeAction} values={{ mergeId: merge.mergeId }} className="cluster apart">
              <span>
                {fullName(merge)}
                {merge.nationalNumber && `, number ${merge.nationalNumber},`} was merged on {showDay(merge.mergedOn)}.
              </span>
              {index === 0 ? (
                <Submit look="small">Undo this merge</Submit>
              ) : (
                <span className="muted">Undo the later merge first</span>
              )}
            </ActionForm>
          </li>
        ))}
        {person.formerNumbers.map((number) => (
          <li key={number}>
            <ActionForm
              action={releaseNumberAction}
              values={{ personId: person.id, nationalNumber: number }}
              className="cluster apart"
            >
              <span>Former number {number} still finds this player.</span>
              <Submit look="small">It was never theirs: release it</Submit>
            </ActionForm>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export default pageHandler<'id'>('runCentre', async ({ ctx, params, query: { done = '' } }) => {
  const person = await viewPerson(ctx, { personId: params.id });
  const base = `/centre/players/${person.id}`;
  const back = { href: '/centre/players', label: 'Players' };
  if (person.erased) {
    return (
      <>
        <PageHeader title="Erased player" back={back} />
        <Notice tone="success">
          This player’s personal details have been erased. Their scores remain without a name, so other players’ ratings
          stand.
        </Notice>
      </>
    );
  }
  return (
    <>
      <PageHeader title={fullName(person)} back={back}>
        <ButtonLink href={`${base}/edit`} label="Change details" look="primary" />
        <ButtonLink href={`/players/${person.id}`} label="Rating and results" />
      </PageHeader>
      {DONE.has(done) && (
        <Note tone="success">
          {DONE.get(done)} {done === 'merged' && <Link href="/centre/players/duplicates">Go to the duplicates</Link>}
        </Note>
      )}
      <div className="grid">
        <Section title="Details" look="card">
          <PersonFacts person={person} />
        </Section>
        <Section title="Clubs" look="card">
          <Clubs person={person} />
        </Section>
      </div>
      <MergesAndNumbers person={person} />
      <Menu
        items={[
          {
            href: `/centre/statements/${person.id}`,
            label: 'Statement',
            hint: 'How their rating moved, result by result.',
          },
          {
            href: `/centre/audit?player=${person.id}`,
            label: 'History of changes',
            hint: 'Who changed what about them, and when.',
          },
          {
            href: `/centre/players/merge?keep=${person.id}`,
            label: 'Merge with another record',
            hint: 'When one person has two. It can be undone.',
          },
          { href: `${base}/results`, label: 'Move results', hint: 'When someone else really played.' },
          { href: `${base}/export`, label: 'Export their data', hint: 'Everything held on them, as one file.' },
          { href: `${base}/erase`, label: 'Erase this player', hint: 'Removes their name and details for good.' },
        ]}
      />
    </>
  );
});
