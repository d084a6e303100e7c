import type { ReactElement } from 'react';
import { Empty } from '@/app/_components/empty';
import { TextField } from '@/app/_components/fields';
import { Link } from '@/app/_components/link';
import { LoadedNotice } from '@/app/_components/members-preview';
import { Notice } from '@/app/_components/notice';
import { Pager } from '@/app/_components/pager';
import { ask } from '@/app/_server/ask';
import { openClub } from '@/app/_server/club';
import { readQuery, type SearchParams, withQuery } from '@/app/_server/query';
import { fullName, showCount, showShortDay } from '@/lib/core/display';
import { TableScroll } from '@/lib/reports/table-scroll';
import { listMembers, type Member } from '@/lib/services/members/list';
import { MembersHeader } from './members-header';

export const metadata = { title: 'Members' };

function Tags({ member, today }: { member: Member; today: string }): ReactElement {
  const lapsed = !member.leftOn && !member.diedOn && member.publishedTo !== null && member.publishedTo < today;
  return (
    <>
      {member.diedOn && <span className="tag">Died</span>} {lapsed && <span className="tag warn">Lapsed</span>}{' '}
      {member.standingExemption && <span className="tag info">Out of ratings</span>}{' '}
      {member.proposal && <span className="tag">Centre asked</span>}
    </>
  );
}

interface MembersPageProps {
  params: Promise<{ club: string }>;
  searchParams: SearchParams;
}

export default async function MembersPage({ params, searchParams }: MembersPageProps): Promise<ReactElement> {
  const club = await openClub(params, 'manageClub');
  const query = await readQuery(searchParams);
  const { search = '', show } = query;
  const former = show === 'former';
  const { members, page, more, counts, today } = await ask(listMembers, {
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
      {query.merged && (
        <Notice tone="success">
          Saved. The portal knew this player by that number already, so their two records are now one.
        </Notice>
      )}
      {total > 0 && (
        <form className="cluster bottom">
          {former && <input type="hidden" name="show" value="former" />}
          <TextField name="search" label="Name or number" type="search" defaultValue={search} />
          <button type="submit" className="button">
            Find
          </button>
        </form>
      )}
      {total === 0 && (
        <Empty title={former ? 'Nobody has left' : 'No members yet'}>
          {former
            ? 'Members who leave are kept here, with their results.'
            : 'Load your members file, or add members one at a time.'}
        </Empty>
      )}
      {total > 0 && members.length === 0 && <Empty title="Nobody matches">Try the first letters of the surname.</Empty>}
      {members.length > 0 && (
        <TableScroll label="Members">
          <table>
            {search === '' && <caption>{showCount(total, former ? 'former member' : 'member')}</caption>}
            <thead>
              <tr>
                <th scope="col">Name</th>
                <th scope="col" className="num wide-only">
                  Club number
                </th>
                <th scope="col" className="num">
                  National number
                </th>
                <th scope="col" className="num">
                  {former ? 'Left' : 'Paid to'}
                </th>
                <th scope="col" className="wide-only">
                  Phone
                </th>
              </tr>
            </thead>
            <tbody>
              {members.map((member) => (
                <tr key={member.membershipId}>
                  <th scope="row">
                    <Link href={`${base}/${member.membershipId}`}>{fullName(member)}</Link>{' '}
                    <Tags member={member} today={today} />
                  </th>
                  <td className="num wide-only">{member.clubNumber ?? '–'}</td>
                  <td className="num">{member.nationalNumber ?? '–'}</td>
                  <td className="num">{day(former ? member.leftOn : member.paidTo)}</td>
                  <td className="wide-only nowrap">{member.details.phone ?? '–'}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </TableScroll>
      )}
      <Pager page={page} more={more} href={(page) => withQuery(base, { search, show, page })} />
      {!former && total > 0 && (
        <p className="no-print">
          <a href={`${base}/export`}>Download as a CARDS members file</a>, for your scoring program or a spreadsheet.
        </p>
      )}
    </>
  );
}
