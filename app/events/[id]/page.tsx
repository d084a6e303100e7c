import type { Metadata } from 'next';
import { cache, type ReactElement } from 'react';
import { ButtonLink } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { PrintButton } from '@/app/_components/print-button';
import { ListPager, ListSearch } from '@/app/_public/long-lists';
import { callService } from '@/app/_server/call-service';
import { requestContext } from '@/app/_server/context';
import { withNoticeboardCopy } from '@/app/_server/noticeboard-copy';
import { type PageProps, readQuery } from '@/app/_server/query';
import { showCount, showDay, showWeekday } from '@/lib/core/display';
import { countEntries, LongLists, namesIn } from '@/lib/core/long-lists';
import { PointsTable } from '@/lib/reports/masterpoints/masterpoints-report';
import { Section } from '@/lib/reports/section';
import type { Context } from '@/lib/services/context';
import { viewEventMasterpoints } from '@/lib/services/masterpoints/totals';
import { type PublicEvent, type PublicSession, viewEvent } from '@/lib/services/results/event';
import { FieldTable } from './field-table';
import { OverallTable } from './overall-table';

const load = cache((eventId: string) => callService(viewEvent, { eventId }));

export async function generateMetadata({ params }: PageProps<'id'>): Promise<Metadata> {
  const { name, date } = await load((await params).id);
  return { title: date ? `${name}, ${showDay(date)}` : name };
}

function when({ date, boards }: PublicSession): string {
  return [date && `${showWeekday(date)} ${showDay(date)}`, boards && showCount(boards, 'board')]
    .filter(Boolean)
    .join(' · ');
}

function Session({ event, session }: { event: PublicEvent; session: PublicSession }): ReactElement {
  const several = event.sessions.length > 1;
  const FieldHeading = several ? 'h3' : 'h2';
  const { number, hasMatches, hasTravellers, hasDeals, knockout } = session;
  const href = (page: string): string => `/events/${event.id}/${page}?session=${number}`;
  const pages = [
    hasMatches && { href: href('rounds'), label: knockout ? 'The bracket' : 'Matches', look: 'small primary' },
    hasTravellers && { href: href('evening'), label: 'My evening' },
    (hasTravellers || hasDeals) && { href: href('boards/1'), label: 'Boards' },
    hasTravellers && { href: href('travellers'), label: 'Travellers' },
    hasTravellers && { href: href('scorecard'), label: 'Scorecards' },
  ].filter((page) => page !== false);
  return (
    <section className="stack" id={`session-${number}`}>
      {several && (
        <div className="stack tight">
          <h2>{`Session ${number}`}</h2>
          <p className="muted">{when(session)}</p>
        </div>
      )}
      {pages.length > 0 && (
        <div className="cluster no-print">
          {pages.map((page) => (
            <ButtonLink key={page.label} look="small" plain {...page} />
          ))}
        </div>
      )}
      {session.fields.map((field) => (
        <div key={field.key} className="stack">
          {field.title && <FieldHeading>{field.title}</FieldHeading>}
          <FieldTable
            field={field}
            kind={event.kind}
            evening={hasTravellers ? href('evening') : null}
            label={[several && `Session ${number}`, field.title || 'Result'].filter(Boolean).join(', ')}
            matchesOf={({ contestant }) => (contestant ? `${href('rounds')}&entry=${contestant}` : null)}
          />
        </div>
      ))}
    </section>
  );
}

function Sessions({ event }: { event: PublicEvent }): ReactElement {
  const { sessions } = event;
  const fields = sessions.flatMap((session) => session.fields);
  return (
    <>
      {sessions.map((session) => (
        <Session key={session.number} event={event} session={session} />
      ))}
      {fields.some(({ entries }) => entries.some(({ players }) => players.some(({ impact }) => impact !== null))) && (
        <p className="small muted">Beat your expected score and you go up. The impact says by how much.</p>
      )}
      {fields.some(({ approximate }) => approximate) && (
        <p className="small muted">
          Somebody here has their rating hidden. To keep it so, some expected scores and impacts are left out, and the
          rest of that field’s are close, not exact.
        </p>
      )}
    </>
  );
}

function cutEvent(event: PublicEvent, lists: LongLists): PublicEvent {
  const sessions = event.sessions.map((session) => ({ ...session, fields: lists.cutFields(session.fields, namesIn) }));
  return { ...event, sessions, overall: event.overall && lists.cut(event.overall, namesIn) };
}

function ownName({ sessions }: PublicEvent, personId: string | null): string | undefined {
  const entry = sessions
    .flatMap(({ fields }) => fields)
    .find(({ entries }) => entries.some(({ own }) => own))
    ?.entries.find(({ own }) => own);
  return entry?.players.find(({ id }) => id === personId)?.name;
}

export default async function EventPage({ params, searchParams }: PageProps<'id'>): Promise<ReactElement> {
  const whole = await load((await params).id);
  const query = await readQuery(searchParams);
  const won = await callService(viewEventMasterpoints, { eventId: whole.id });
  const lengths = [whole.overall?.length ?? 0, ...whole.sessions.map(countEntries)];
  // Winners share the pages of a long result, but never make a short one long.
  if (new LongLists(lengths, {}).long) lengths.push(won?.winners.length ?? 0);
  const paging = { lists: new LongLists(lengths, query), path: `/events/${whole.id}` };
  const event = cutEvent(whole, paging.lists);
  const { club, sessions, overall } = event;
  const winners = paging.lists.cut(won?.winners ?? [], ({ name }) => name);
  const [first] = sessions;
  const view = async (ctx: Context): Promise<PublicEvent> =>
    cutEvent(await viewEvent(ctx, { eventId: event.id }), new LongLists(lengths, query));
  const ctx = await requestContext();
  const results = await withNoticeboardCopy(ctx, event, view, (copy) => <Sessions event={copy} />);
  return (
    <>
      <PageHeader
        title={event.name}
        lead={
          <>
            <a href={`/clubs/${club.slug}`}>{club.name}</a>
            <br />
            {overall || !first ? showCount(sessions.length, 'session') : when(first)}{' '}
            {event.corrected && <span className="tag info">Corrected</span>}
          </>
        }
      />
      <ListSearch {...paging} own={ownName(whole, ctx.actor.personId)} />
      {overall?.[0] && (
        <Section title="Overall">
          <OverallTable event={event} overall={overall} />
        </Section>
      )}
      {results}
      {won && winners[0] && (
        <Section title="Masterpoints">
          <PointsTable
            label="Masterpoints"
            heading="Player"
            rows={winners}
            colours={won.colours}
            name={({ name }) => name}
          />
        </Section>
      )}
      <ListPager {...paging} />
      <PrintButton />
    </>
  );
}
