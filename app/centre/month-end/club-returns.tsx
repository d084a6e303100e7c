import type { ReactElement } from 'react';
import { ActionForm } from '@/app/_components/action-form';
import { CopyBox } from '@/app/_components/copy-box';
import { TextField } from '@/app/_components/fields';
import { Link } from '@/app/_components/link';
import { Pager } from '@/app/_components/pager';
import { QueryForm } from '@/app/_components/query-form';
import { Tabs } from '@/app/_components/tabs';
import { currentFederation } from '@/app/_server/call-service';
import { withQuery } from '@/app/_server/query';
import { addMonths, dayIn } from '@/lib/core/calendar';
import { showCount, showMonth, showShortDay } from '@/lib/core/display';
import { Empty } from '@/lib/reports/empty';
import { Section } from '@/lib/reports/section';
import { type Columns, Table } from '@/lib/reports/table';
import { type ClubReturn, isAwaited } from '@/lib/services/month-end/month-end-clubs';
import type { ClubReturnsView } from '@/lib/services/month-end/view-month-end';
import { remindAction } from './actions';

export async function ClubReturns({ view }: { view: ClubReturnsView }): Promise<ReactElement> {
  const { month, thisMonth, clubs, counts, awaited, addresses, canMail, search, page, pages } = view;
  const { timeZone } = await currentFederation();
  const ended = month < thisMonth;
  const tabs = [addMonths(thisMonth, -1), thisMonth].map((each) => ({
    href: `/centre/month-end?month=${each}`,
    label: each === thisMonth ? `${showMonth(each)} so far` : showMonth(each),
    current: each === month,
  }));
  const columns: Columns<ClubReturn> = [
    { heading: 'Club', rowHeader: true, cell: (club) => <Link href={`/club/${club.slug}`}>{club.name}</Link> },
    {
      heading: 'State',
      cell: (club) => (
        <>
          <StateTag club={club} ended={ended} />
          {club.remindedAt && isAwaited(club) && (
            <div className="small muted">Reminded {showShortDay(dayIn(timeZone, new Date(club.remindedAt)))}</div>
          )}
        </>
      ),
    },
    { heading: 'Sessions', figure: true, cell: (club) => club.sessions },
    { heading: 'Usually', figure: true, wideOnly: true, cell: (club) => club.usualSessions },
    { heading: 'Latest', figure: true, wideOnly: true, cell: ({ lastSession: day }) => day && showShortDay(day) },
  ];
  return (
    <Section title="Results from the clubs">
      <div id="clubs">
        <Tabs label="Month" items={tabs} />
      </div>
      {clubs.length === 0 && !search ? (
        <Empty title="There are no clubs yet">
          <Link href="/centre/clubs">Add the first club</Link>
        </Empty>
      ) : (
        <p>
          {counts.in} in, {counts.late} {ended ? 'late' : 'behind'}, {counts.drafts} holding drafts
          {counts.quiet > 0 && `, ${counts.quiet} not playing lately`}.
        </p>
      )}
      {(pages > 1 || search) && (
        <QueryForm submit="Find" action="/centre/month-end#clubs" keep={{ month }}>
          <TextField name="search" type="search" label="Find a club" defaultValue={search} />
        </QueryForm>
      )}
      <Table label="Clubs" rows={clubs} columns={columns} empty={search ? <p>No club has that name.</p> : null} />
      <Pager
        page={page}
        pages={pages}
        href={(page) => `${withQuery('/centre/month-end', { month, search, page })}#clubs`}
      />
      {awaited > 0 && canMail && (
        <ActionForm
          action={remindAction}
          values={{ month }}
          submit={`Send a reminder to ${showCount(awaited, 'club')}`}
          look=""
        />
      )}
      {addresses.length > 0 && !canMail && (
        <div className="stack tight">
          <p>No mail server is set. To remind the clubs that are late or hold drafts, write to:</p>
          <CopyBox text={addresses.join(', ')} />
        </div>
      )}
    </Section>
  );
}

function StateTag({ club, ended }: { club: ClubReturn; ended: boolean }): ReactElement {
  if (club.state === 'drafts') return <span className="tag warn">{showCount(club.drafts, 'draft')}</span>;
  if (club.state === 'late') return ended ? <span className="tag bad">Late</span> : <span className="tag">Behind</span>;
  return club.state === 'in' ? <span className="tag good">In</span> : <span className="tag">Quiet</span>;
}
