import { Link } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { clubPageHandler } from '@/app/_server/page-handler';
import { showShortDay } from '@/lib/core/display';
import { Empty } from '@/lib/reports/empty';
import { listClubEvents } from '@/lib/services/events/list-events';
import { StateTag } from '../../events/_parts/event-table';

export const metadata = { title: 'Handicaps and strata' };

const MOST_SHOWN = 15;

export default clubPageHandler('runEvents', async ({ ctx, club }) => {
  const found = await listClubEvents(ctx, { clubId: club.id, page: 1 });
  const events = found.events.filter(({ state }) => state !== 'withdrawn').slice(0, MOST_SHOWN);
  const base = `/club/${club.slug}`;
  return (
    <>
      <PageHeader
        title="Handicaps and strata"
        lead="Choose an event."
        back={{ href: `${base}/tools`, label: 'Tools' }}
      />
      {events.length === 0 ? (
        <Empty title="No events yet">
          <Link href={base}>Add a session's results first</Link>
        </Empty>
      ) : (
        <>
          <ul className="card plain-list ruled">
            {events.map(({ id, name, date, state }) => (
              <li key={id}>
                <Link href={`${base}/tools/handicaps/${id}`}>{date ? `${showShortDay(date)}, ${name}` : name}</Link>{' '}
                {state !== 'finalized' && <StateTag state={state} />}
              </li>
            ))}
          </ul>
          <p>
            For an older one, open it from <Link href={`${base}/events`}>all events</Link> and choose “Handicaps and
            strata”.
          </p>
        </>
      )}
    </>
  );
});
