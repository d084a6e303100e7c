import { ActionForm, Submit } from '@/app/_components/action-form';
import { Link } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { ReportLinks } from '@/app/_components/report-links';
import { PeriodPicker } from '@/app/_masterpoints/period-picker';
import { ListPager, ListSearch, PdfParts } from '@/app/_public/long-lists';
import { clubPageHandler } from '@/app/_server/page-handler';
import { withQuery } from '@/app/_server/query';
import { showShortDay } from '@/lib/core/display';
import { LongLists } from '@/lib/core/long-lists';
import { may } from '@/lib/core/policy';
import { MasterpointsReport, PointsTable } from '@/lib/reports/masterpoints/masterpoints-report';
import { viewMasterpoints } from '@/lib/services/masterpoints/totals';
import { eventPath } from '../events/_parts/paths';
import { switchAction } from './actions';
import { AwardFiles } from './award-files';

export const metadata = { title: 'Masterpoints' };

export default clubPageHandler('runEvents', async ({ ctx, club, query, federation }) => {
  const totals = await viewMasterpoints(ctx, { clubId: club.id, from: query.from, to: query.to });
  const { enabled, national, colours, from, to, winners, events } = totals;
  const path = `/club/${club.slug}/masterpoints`;
  const administrator = may(ctx.actor, 'manageClub', club.id);
  const toggle = administrator && !national && (
    <ActionForm
      action={switchAction}
      values={{ clubId: club.id, enabled: String(!enabled) }}
      className="stack no-print"
    >
      <Submit look={enabled ? 'quiet' : 'primary'}>Switch masterpoints {enabled ? 'off' : 'on'}</Submit>
    </ActionForm>
  );
  if (!enabled) {
    return (
      <>
        <PageHeader title="Masterpoints" lead="They are switched off for this club." />
        <p className="prose">
          The masterpoints in your results files are always kept. Switch them on to show them on players' and events'
          pages, to total them for any period, and to make award files.
        </p>
        {toggle || <p>The club's administrator can switch them on.</p>}
      </>
    );
  }
  const lists = new LongLists([winners.length], query);
  const [shown, paging] = [lists.cut(winners, ({ name }) => name), { lists, path, keep: { from, to } }];
  const pdf = withQuery(`${path}/pdf`, { from, to });
  return (
    <>
      <PeriodPicker path={path} from={from} to={to} today={federation.today}>
        <ReportLinks pdf={pdf} />
      </PeriodPicker>
      <PdfParts lengths={[winners.length]} pdf={pdf} />
      <ListSearch {...paging} />
      <MasterpointsReport totals={totals} shown={shown} />
      <ListPager {...paging} />
      {winners.length > 0 && (
        <>
          <AwardFiles slug={club.slug} query={{ from, to }} winners={winners} />
          <details className="no-print">
            <summary>Event by event</summary>
            <PointsTable
              label="Masterpoints by event"
              heading="Event"
              rows={events}
              colours={colours}
              name={({ id, name, date }) => (
                <Link href={eventPath(club.slug, id, '/export')}>
                  {showShortDay(date)}, {name}
                </Link>
              )}
            />
          </details>
        </>
      )}
      {toggle}
    </>
  );
});
