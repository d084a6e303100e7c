import type { ReactElement } from 'react';
import { Link } from '@/app/_components/link';
import { clubPageHandler } from '@/app/_server/page-handler';
import { fullName, showShortDay } from '@/lib/core/display';
import { Empty } from '@/lib/reports/empty';
import { Section } from '@/lib/reports/section';
import { Table } from '@/lib/reports/table';
import { LAPSING_DAYS, lapsingMembers, type Member } from '@/lib/services/members/list';
import { MembersHeader } from '../members-header';

export const metadata = { title: 'Members about to lapse' };

interface LapsingProps {
  title: string;
  base: string;
  members: (Member & { publishedTo: string })[];
}

function Lapsing({ title, base, members }: LapsingProps): ReactElement {
  return (
    <Section title={title} look="tight">
      <Table
        label={title}
        rows={members}
        columns={[
          {
            heading: 'Name',
            rowHeader: true,
            cell: (row) => <Link href={`${base}/${row.membershipId}`}>{fullName(row)}</Link>,
          },
          { heading: 'Paid to', cellClass: 'nowrap', cell: (row) => showShortDay(row.publishedTo) },
          {
            heading: 'Phone and email',
            cell: ({ details }) => [details.phone, details.email].filter(Boolean).join(', ') || null,
          },
        ]}
        empty={<Empty title="Nobody" />}
      />
    </Section>
  );
}

export default clubPageHandler('manageClub', async ({ ctx, club }) => {
  const { soon, lapsed } = await lapsingMembers(ctx, { clubId: club.id });
  const base = `/club/${club.slug}/members`;
  return (
    <>
      <MembersHeader base={base} tab="lapsing" />
      <p>
        A rating is published until the latest paid-to date that any club or the national centre gives. Results still
        count after that, and the rating returns on the first list after they pay.
      </p>
      <Lapsing title={`Lapsing in the next ${LAPSING_DAYS.ahead} days`} base={base} members={soon} />
      <Lapsing title={`Lapsed in the last ${LAPSING_DAYS.behind} days`} base={base} members={lapsed} />
    </>
  );
});
