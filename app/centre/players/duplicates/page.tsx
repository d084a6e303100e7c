import type { ReactElement } from 'react';
import { ActionForm, Submit } from '@/app/_components/action-form';
import { ButtonLink, Link } from '@/app/_components/link';
import { Bullets, Notice } from '@/app/_components/notice';
import { Pager } from '@/app/_components/pager';
import { pageHandler } from '@/app/_server/page-handler';
import { fullName, showCount, showShortDay } from '@/lib/core/display';
import { Empty } from '@/lib/reports/empty';
import { listDuplicates } from '@/lib/services/merges/duplicates';
import type { PersonSummary } from '@/lib/services/people/summary';
import { dismissDuplicateAction, refreshDuplicatesAction } from '../actions';
import { PlayersHeader } from '../players-header';

export const metadata = { title: 'Possible duplicates' };

function PersonOutline({ person }: { person: PersonSummary }): ReactElement {
  return (
    <div>
      <Link href={`/centre/players/${person.id}`}>
        <strong>{fullName(person)}</strong>
      </Link>
      <div>{person.nationalNumber ?? 'No national number'}</div>
      <div className="muted">{person.clubs.join(', ') || (person.homeClub ?? 'No club')}</div>
      <div className="muted">
        {showCount(person.sessions, 'session')}
        {person.lastPlayed && `, the last on ${showShortDay(person.lastPlayed)}`}
      </div>
    </div>
  );
}

export default pageHandler('runCentre', async ({ ctx, query }) => {
  const { pairs, page, more } = await listDuplicates(ctx, { page: query.page });
  return (
    <>
      <PlayersHeader tab="duplicates" />
      {query.done && <Notice tone="success">Noted. You won’t be asked about those two again.</Notice>}
      <ActionForm action={refreshDuplicatesAction}>
        <div className="cluster apart">
          <p>Records that may be one person, likeliest first. The portal looks every night.</p>
          <Submit look="">Look again now</Submit>
        </div>
      </ActionForm>
      {pairs.length === 0 && (
        <Empty title="No duplicates waiting">To merge two records yourself, open either player.</Empty>
      )}
      {pairs.map(({ survivor, other, reasons }) => (
        <article
          key={survivor.id + other.id}
          className="card stack"
          aria-label={`${fullName(survivor)} and ${fullName(other)}`}
        >
          <div className="grid">
            <PersonOutline person={survivor} />
            <PersonOutline person={other} />
            <Bullets items={reasons} />
          </div>
          <ActionForm
            action={dismissDuplicateAction}
            values={{ personId: survivor.id, otherId: other.id }}
            className="cluster"
          >
            <ButtonLink
              href={`/centre/players/merge?keep=${survivor.id}&other=${other.id}`}
              label="Compare and merge"
            />
            <Submit look="quiet">Not the same person</Submit>
          </ActionForm>
        </article>
      ))}
      <Pager page={page} more={more} href={(page) => `/centre/players/duplicates?page=${page}`} />
    </>
  );
});
