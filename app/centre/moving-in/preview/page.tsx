import { ActionForm } from '@/app/_components/action-form';
import { KeepFresh } from '@/app/_components/keep-fresh';
import { Note, Notice } from '@/app/_components/notice';
import { PageHeader } from '@/app/_components/page-header';
import { PagedTable } from '@/app/_components/paged-table';
import { pageHandler } from '@/app/_server/page-handler';
import { showDay, showWhole } from '@/lib/core/display';
import { Empty } from '@/lib/reports/empty';
import { Stats } from '@/lib/reports/labelled-values';
import { Section } from '@/lib/reports/section';
import { viewMonthEndProgress } from '@/lib/services/month-end/request';
import { viewPreview } from '@/lib/services/past/preview';
import { Doubles } from '../../events/look-again/doubles';
import { previewAction } from '../actions';
import { GoLive } from '../steps';
import { Comparison, ratingColumns } from './comparison';

export const metadata = { title: 'Today’s list' };

const PATH = '/centre/moving-in/preview';
const BACK = { href: '/centre/moving-in', label: 'Moving in' };

export default pageHandler('runCentre', async ({ ctx, query }) => {
  const progress = await viewMonthEndProgress(ctx, {});
  const { live, stale, preview } = await viewPreview(ctx, { page: query.page });
  const working = !live && (progress.state === 'running' || progress.state === 'waiting');
  const title = live ? 'The latest list' : 'Preview of today’s list';
  if (working || !preview) {
    return (
      <>
        <PageHeader title={title} back={BACK} />
        {working ? (
          <Notice title="Working out the ratings">
            <progress aria-label="Progress" value={progress.list?.progress} />
            <KeepFresh href={PATH} />
          </Notice>
        ) : (
          <Empty title={progress.state === 'failed' ? 'The list has not been finished' : 'There is no list yet'}>
            {progress.state === 'failed' && <p>It is tried again by itself. The server’s log says what went wrong.</p>}
            {!live && <ActionForm action={previewAction} submit="Preview today’s list" />}
          </Empty>
        )}
      </>
    );
  }
  const { list, counts, lines, paging, old } = preview;
  const first = paging.page === 1;
  return (
    <>
      <PageHeader
        title={title}
        lead={`Results up to ${showDay(list.asOf)}.${live ? '' : ' Nothing is published, and only the centre sees this.'}`}
        back={BACK}
      />
      {stale && (
        <Notice tone="warning" title="Results, players or settings have changed since this preview">
          <ActionForm action={previewAction} submit="Preview again" />
        </Notice>
      )}
      <Stats
        values={{
          Sessions: showWhole(list.sessions),
          'Rated players': showWhole(counts.rated),
          'Too few sessions': showWhole(counts.notRated),
          Lapsed: showWhole(counts.lapsed),
        }}
      />
      {counts.lapsed > counts.rated && (
        <Note>
          A rating lapses after {list.settings.lapseMonths} months without play, or when its player is not paid up.
          Their results still count for everyone else.
        </Note>
      )}
      {!live && <Doubles />}
      {first && <Comparison old={old} />}
      {!live && first && (
        <Section title="Does it look right?" look="card">
          <GoLive hasPast look={stale ? '' : 'primary'} />
        </Section>
      )}
      <Section title="The ratings">
        <PagedTable
          label="The ratings"
          path={PATH}
          paging={paging}
          rows={lines}
          columns={[
            ...ratingColumns(Boolean(old)),
            { heading: 'Place', figure: true, wideOnly: true, cell: (line) => line.place },
          ]}
          empty={
            <Empty title="Nobody is rated yet">A rating is shown after {list.settings.ratedSessions} sessions.</Empty>
          }
        />
      </Section>
    </>
  );
});
