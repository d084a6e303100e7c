import { PageHeader } from '@/app/_components/page-header';
import { Pager } from '@/app/_components/pager';
import { SearchBox } from '@/app/_public/search-box';
import { clubPageHandler } from '@/app/_server/page-handler';
import { withQuery } from '@/app/_server/query';
import { showCount } from '@/lib/core/display';
import { Empty } from '@/lib/reports/empty';
import { listClaims, type MemberClaim } from '@/lib/services/claims/club-claims';
import { SlipsForm } from './slips-form';

export const metadata = { title: "Players' pages" };

const STATES: Record<MemberClaim['state'], { look: string; words: string }> = {
  claimed: { look: 'tag good', words: 'Claimed' },
  'has-code': { look: 'tag info', words: 'Has a code' },
  unclaimed: { look: 'tag', words: 'Not claimed' },
  elsewhere: { look: 'tag', words: 'Has not played here yet' },
};

export default clubPageHandler('manageClub', async ({ ctx, club, query: { q, page } }) => {
  const members = await listClaims(ctx, { clubId: club.id, q, page });
  const path = `/club/${club.slug}/claim-codes`;
  const everybody = !q && members.withoutCode > 0;
  return (
    <>
      <div className="no-print">
        <PageHeader
          title="Players' pages"
          lead="A member claims their own page with a code from you, or a link sent by email. Choose a name for one member, or print slips for all."
        />
      </div>
      <SlipsForm
        clubId={club.id}
        button={everybody ? `Make slips for ${showCount(members.withoutCode, 'member')}` : null}
      >
        <SearchBox action={path} label="Find a member" q={q} primary={false} />
        {members.total === 0 ? (
          <Empty title={q ? 'No member matches' : 'No members yet'}>
            {q ? 'Try the surname alone.' : 'Load your members file first.'}
          </Empty>
        ) : (
          <>
            <p>{`Claimed so far: ${members.claimed} of ${members.total}.`}</p>
            <ul className="card plain-list ruled split-rows">
              {members.rows.map(({ membershipId, name, state }) => (
                <li key={membershipId}>
                  <a href={`${path}/${membershipId}`}>{name}</a>
                  <div>
                    <span className={STATES[state].look}>{STATES[state].words}</span>
                  </div>
                </li>
              ))}
            </ul>
          </>
        )}
        <Pager page={members.page} pages={members.pages} href={(page) => withQuery(path, { q, page })} />
      </SlipsForm>
    </>
  );
});
