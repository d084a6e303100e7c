import { ActionForm, Submit } from '@/app/_components/action-form';
import { ChangeList } from '@/app/_components/change-list';
import { ButtonLink, Link } from '@/app/_components/link';
import { Notice } from '@/app/_components/notice';
import { Pager } from '@/app/_components/pager';
import { pageHandler } from '@/app/_server/page-handler';
import { fullName, showDay } from '@/lib/core/display';
import { Empty } from '@/lib/reports/empty';
import { listProposals } from '@/lib/services/master-database/proposals';
import { decideProposalAction } from '../actions';
import { PlayersHeader } from '../players-header';

export const metadata = { title: 'Proposals from clubs' };

export default pageHandler('runCentre', async ({ ctx, query }) => {
  const { proposals, page, more } = await listProposals(ctx, { page: query.page });
  return (
    <>
      <PlayersHeader tab="proposals" />
      {query.done && (
        <Notice tone="success">
          {query.done === 'accept'
            ? 'The change is made.'
            : 'Declined. Loading the same file again won’t bring it back.'}
        </Notice>
      )}
      {proposals.length === 0 && (
        <Empty title="No proposals waiting">
          When a club changes the name or number of a player whom others share, it waits here for you.
        </Empty>
      )}
      {proposals.map(({ proposalId, club, madeOn, changes, holder, startedFrom, ...person }) => (
        <ActionForm
          key={proposalId}
          action={decideProposalAction}
          values={{ proposalId }}
          startedFrom={startedFrom}
          className="card stack"
        >
          <div className="stack tight">
            <h2>
              <Link href={`/centre/players/${person.id}`}>{fullName(person)}</Link>
            </h2>
            <p className="muted">
              {club} asked on {showDay(madeOn)}.
            </p>
            <ChangeList changes={changes} />
            {holder && (
              <p>That number belongs to another record, {fullName(holder)}. If they are one person, merge the two.</p>
            )}
          </div>
          <div className="cluster">
            {holder ? (
              <ButtonLink
                href={`/centre/players/merge?keep=${holder.id}&other=${person.id}`}
                label="Compare and merge"
              />
            ) : (
              <Submit look="" name="decision" value="accept">
                Accept
              </Submit>
            )}
            <Submit look="quiet" name="decision" value="decline">
              Decline
            </Submit>
          </div>
        </ActionForm>
      ))}
      <Pager page={page} more={more} href={(page) => `/centre/players/proposals?page=${page}`} />
    </>
  );
});
