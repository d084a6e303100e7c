import { ButtonLink, Link } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { Pager } from '@/app/_components/pager';
import { lastMonth, PeriodPicker } from '@/app/_masterpoints/period-picker';
import { pageHandler } from '@/app/_server/page-handler';
import { withQuery } from '@/app/_server/query';
import { showCount, showDay, showShortDay } from '@/lib/core/display';
import { showTotal } from '@/lib/core/masterpoints/scheme';
import { Empty } from '@/lib/reports/empty';
import { Table } from '@/lib/reports/table';
import { viewPromotions } from '@/lib/services/masterpoints/promotions';
import { BACK } from '../open-scheme';

export const metadata = { title: 'Promotions' };

const PATH = '/centre/masterpoints/promotions';

export default pageHandler('runCentre', async ({ ctx, query, federation: { today } }) => {
  const asked = { from: query.from ?? lastMonth(today).from, to: query.to, page: query.page };
  const { from, to, ranked, promotions, colours, page, pages, surnames } = await viewPromotions(ctx, asked);
  const among = pages > 1 ? `, among the surnames from ${surnames.join(' to ')}` : '';
  return (
    <>
      <PageHeader
        title="Promotions"
        lead={`${showCount(promotions.length, 'promotion')} from ${showDay(from)} to ${showDay(to)}${among}.`}
        back={BACK}
      />
      <PeriodPicker path={PATH} from={from} to={to} today={today}>
        <ButtonLink href={withQuery(`${PATH}/csv`, { from, to })} label="Download all (CSV)" plain />
      </PeriodPicker>
      <Table
        label="Promotions"
        rows={promotions}
        empty={
          <Empty title={ranked ? 'Nobody reached a new rank' : 'There are no ranks'}>
            {ranked ? <p>Try a longer period.</p> : <Link href={BACK.href}>Set up masterpoints</Link>}
          </Empty>
        }
        columns={[
          {
            heading: 'Player',
            rowHeader: true,
            cell: ({ id, name, number, club }) => (
              <>
                <Link href={`/centre/players/${id}`}>{name}</Link>
                <div className="small muted">{[number, club].filter(Boolean).join(' · ')}</div>
              </>
            ),
          },
          { heading: 'Old rank', wideOnly: true, cell: (row) => row.from },
          { heading: 'New rank', bold: true, cell: (row) => row.to },
          { heading: 'Reached', cell: (row) => showShortDay(row.date) },
          { heading: 'Total then', figure: true, wideOnly: true, cell: (row) => showTotal(row.total, colours) },
        ]}
      />
      <Pager page={page} pages={pages} href={(page) => withQuery(PATH, { from, to, page })} />
    </>
  );
});
