import type { ReactElement } from 'react';
import { TextField } from '@/app/_components/fields';
import { Link } from '@/app/_components/link';
import { Notice } from '@/app/_components/notice';
import { PagedTable } from '@/app/_components/paged-table';
import { QueryForm } from '@/app/_components/query-form';
import { LoadedNotice } from '@/app/_members/members-preview';
import { BeingSavedNote } from '@/app/_members/members-progress';
import { clubPageHandler } from '@/app/_server/page-handler';
import { fullName, showCount, showShortDay } from '@/lib/core/display';
import { Empty } from '@/lib/reports/empty';
import { listMembers, type Member } from '@/lib/services/members/list';
import { viewMembersBeingSaved } from '@/lib/services/members/load';
import { MembersHeader } from './members-header';

export const metadata = { title: 'Members' };

function MemberName({ member, base, today }: { member: Member; base: string; today: string }): ReactElement {
  const lapsed = !member.leftOn && !member.diedOn && member.publishedTo !== null && member.publishedTo < today;
  return (
    <>
      <Link href={`${base}/${member.membershipId}`}>{fullName(member)}</Link>{' '}
      {member.diedOn && <span className="tag">Died</span>} {lapsed && <span className="tag warn">Lapsed</span>}{' '}
      {member.standingExemption && <span className="tag info">Out of ratings</span>}{' '}
      {member.proposal && <span className="tag">Centre asked</span>}
    </>
  );
}

export default clubPageHandler('manageClub', async ({ ctx, club, query }) => {
  const { search = '', show } = query;
  const former = show === 'former';
  const { members, page, more, counts, today } = await listMembers(ctx, {
    clubId: club.id,
    query: search,
    former,
    page: query.page,
  });
  const base = `/club/${club.slug}/members`;
  const total = former ? counts.former : counts.current;
  const day = (value: string | null): string => (value ? showShortDay(value) : '–');
  return (
    <>
      <MembersHeader base={base} tab={former ? 'former' : 'current'} />
      <LoadedNotice query={query} />
      {query.made && <Notice tone="success" title={`Added ${showCount(Number(query.made) || 0, 'member')}`} />}
      <BeingSavedNote load={await viewMembersBeingSaved(ctx, { clubId: club.id })} base={base} />
      {query.merged && (
        <Notice tone="success">
          Saved. The portal knew this player by that number already, so their two records are now one.
        </Notice>
      )}
      {total > 0 && (
        <QueryForm submit="Find" keep={{ show: former && 'former' }}>
          <TextField name="search" label="Name or number" type="search" defaultValue={search} />
        </QueryForm>
      )}
      {total === 0 && (
        <Empty title={former ? 'Nobody has left' : 'No members yet'}>
          {former ? (
            'Members who leave are kept here, with their results.'
          ) : (
            <p>
              Load your members file, add members one at a time, or{' '}
              <Link href={`${base}/from-results`}>take them from your results</Link>.
            </p>
          )}
        </Empty>
      )}
      <PagedTable
        label="Members"
        path={base}
        filters={{ search, show }}
        paging={{ page, more }}
        caption={search === '' && showCount(total, former ? 'former member' : 'member')}
        rows={members}
        columns={[
          {
            heading: 'Name',
            rowHeader: true,
            cell: (member) => <MemberName member={member} base={base} today={today} />,
          },
          { heading: 'Club number', figure: true, wideOnly: true, cell: (member) => member.clubNumber },
          { heading: 'National number', figure: true, cell: (member) => member.nationalNumber },
          {
            heading: former ? 'Left' : 'Paid to',
            figure: true,
            cell: (member) => day(former ? member.leftOn : member.paidTo),
          },
          { heading: 'Phone', wideOnly: true, cellClass: 'nowrap', cell: (member) => member.details.phone ?? null },
        ]}
        empty={total > 0 && <Empty title="Nobody matches">Try the first letters of the surname.</Empty>}
      />
      {!former && total > 0 && (
        <p className="no-print">
          <a href={`${base}/export`}>Download as a CARDS members file</a>, for your scoring program or a spreadsheet.
        </p>
      )}
    </>
  );
});
