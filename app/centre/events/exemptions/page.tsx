import { Link } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { pageHandler } from '@/app/_server/page-handler';
import { showFigure } from '@/lib/core/display';
import { Empty } from '@/lib/reports/empty';
import { Table } from '@/lib/reports/table';
import { exemptionsByClub } from '@/lib/services/exemptions/exemptions';

export const metadata = { title: 'Results out of ratings' };

export default pageHandler('runCentre', async ({ ctx }) => {
  const clubs = await exemptionsByClub(ctx, {});
  return (
    <>
      <PageHeader
        back={{ href: '/centre/events', label: 'Events' }}
        title="Results out of ratings"
        lead="The clubs that took the largest share of their results out in the last year."
      />
      <Table
        label="Exemptions by club"
        rows={clubs}
        columns={[
          {
            heading: 'Club',
            rowHeader: true,
            cell: (row) => <Link href={`/club/${row.slug}/exemptions`}>{row.name}</Link>,
          },
          { heading: 'Out of ratings', figure: true, cell: (row) => row.exempted },
          { heading: 'Results', figure: true, cell: (row) => row.entries },
          { heading: 'Share', figure: true, cell: (row) => `${showFigure((100 * row.exempted) / row.entries, 1)}%` },
        ]}
        empty={<Empty title="Every result has been rated" />}
      />
    </>
  );
});
