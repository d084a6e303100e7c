import { ActionForm } from '@/app/_components/action-form';
import { Link } from '@/app/_components/link';
import { Note } from '@/app/_components/notice';
import { PageHeader } from '@/app/_components/page-header';
import { pageHandler } from '@/app/_server/page-handler';
import { sessionPath } from '@/app/club/[club]/events/_parts/paths';
import { showCount, showDay, showFigure } from '@/lib/core/display';
import { Empty } from '@/lib/reports/empty';
import { Section } from '@/lib/reports/section';
import { type Rereading, viewRereadings } from '@/lib/services/rechecks/reread';
import { reopen } from './actions';
import { Doubles } from './doubles';

export const metadata = { title: 'Events to look at again' };

function describe({ changes }: Rereading): string {
  if (!changes) return 'Its file can no longer be read, so it could not be checked. Have the club send it again.';
  const { percents, widestGap, boards, exclusions, places, needsAnswer } = changes;
  const sentences = [
    needsAnswer && 'Its scoring needs an answer from a director.',
    percents && `${showCount(percents, 'percentage')} would change, by up to ${showFigure(widestGap)}.`,
    boards && `${showCount(boards, 'result')} would be rated on another number of boards.`,
    exclusions && `${showCount(exclusions, 'result')} would change in who is rated.`,
    places && `${showCount(places, 'place')} would change, since a knockout goes by the round reached.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

export default pageHandler('runCentre', async ({ ctx, query }) => {
  const { rows, page, more, unread } = await viewRereadings(ctx, { page: query.page });
  return (
    <>
      <PageHeader back={{ href: '/centre/events', label: 'Events' }} title="Events to look at again" />
      <Doubles />
      <Section title="Files that are now read differently">
        <p>
          These events keep their figures. Reopening one makes a draft on today’s reading of its file, with the
          director’s changes kept. Nothing moves until that draft is finalized.
        </p>
        {unread > 0 && (
          <Note title={`${showCount(unread, 'session')} still to be read`}>
            That goes on by itself, so look again later.
          </Note>
        )}
        {rows.length === 0 && unread === 0 && <Empty title="No stored event would be rated differently" />}
        {rows.length > 0 && (
          <ul className="plain-list ruled">
            {rows.map((row) => (
              <li key={`${row.eventId} ${row.session}`} className="stack tight">
                <p>
                  <Link href={sessionPath(row.clubSlug, row.eventId, row.session)}>
                    {row.name}
                    {row.several && `, session ${row.session}`}
                  </Link>
                  , {showDay(row.date)}, {row.clubName}
                </p>
                <p>
                  {describe(row)} {row.reopened && 'It is open for correction.'}
                </p>
                {row.changes && (
                  <ActionForm
                    action={reopen}
                    values={{ eventId: row.eventId, slug: row.clubSlug, session: row.session }}
                    submit={row.reopened ? 'Use the new reading in its draft' : 'Reopen on the new reading'}
                    look="small"
                  />
                )}
              </li>
            ))}
          </ul>
        )}
        <p className="cluster">
          {page > 1 && <Link href={`?page=${page - 1}`}>Previous page</Link>}
          {more && <Link href={`?page=${page + 1}`}>Next page</Link>}
        </p>
      </Section>
    </>
  );
});
