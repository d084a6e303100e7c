import { ButtonLink, Link } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { ListPager, ListSearch } from '@/app/_public/long-lists';
import { withQuery } from '@/app/_server/query';
import { FORMATS } from '@/lib/core/formats/registry';
import { LongLists } from '@/lib/core/long-lists';
import { PointsTable } from '@/lib/reports/masterpoints/masterpoints-report';
import { Section } from '@/lib/reports/section';
import { viewEventMasterpoints } from '@/lib/services/masterpoints/totals';
import { AwardFiles } from '../../../masterpoints/award-files';
import { eventPageHandler } from '../../_parts/open-event';

export const metadata = { title: 'Export, and masterpoints' };

export default eventPageHandler(
  ['draft', 'finalized', 'reopened', 'withdrawn'],
  async ({ ctx, club, event, path, query }) => {
    const counts = event.state === 'finalized' || event.state === 'reopened';
    const won = counts ? await viewEventMasterpoints(ctx, { eventId: event.id }) : null;
    const lists = new LongLists([won?.winners.length ?? 0], query);
    const [shown, paging] = [lists.cut(won?.winners ?? [], ({ name }) => name), { lists, path: `${path}/export` }];
    const file = (format: string, session?: number): string => withQuery(`${path}/export/file`, { format, session });
    return (
      <>
        <PageHeader
          title="Export, and masterpoints"
          lead="The results as they stand now, with your corrections."
          back={{ href: path, label: event.name }}
        />
        <div className="grid">
          {FORMATS.map(
            ({ id, name, write }) =>
              write?.kinds.includes(event.kind) && (
                <Section key={id} title={name} look="card tight">
                  <p>{write.description}</p>
                  <p className="cluster">
                    {write.perSession && event.sessions.length > 1 ? (
                      event.sessions.map(({ number }) => (
                        <ButtonLink key={number} href={file(id, number)} label={`Session ${number}`} plain />
                      ))
                    ) : (
                      <ButtonLink href={file(id)} label={`Download ${name}`} plain />
                    )}
                  </p>
                </Section>
              ),
          )}
        </div>
        <h2>Masterpoints</h2>
        {!counts && <p>They are counted while the event is finalized.</p>}
        {counts && !won && (
          <p>
            The club has them switched off. <Link href={`/club/${club.slug}/masterpoints`}>About masterpoints</Link>
          </p>
        )}
        {won?.winners.length === 0 && <p>This event awarded none.</p>}
        {won?.winners[0] && (
          <>
            <ListSearch {...paging} />
            <PointsTable
              label="Masterpoints"
              heading="Player"
              rows={won.winners}
              shown={shown}
              colours={won.colours}
              name={({ name }) => name}
            />
            <ListPager {...paging} />
            <AwardFiles slug={club.slug} query={{ event: event.id }} winners={won.winners} />
          </>
        )}
      </>
    );
  },
);
