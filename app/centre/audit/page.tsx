import type { ReactElement } from 'react';
import { ChangeList } from '@/app/_components/change-list';
import { SelectField, TextField } from '@/app/_components/fields';
import { Link } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { CursorPager } from '@/app/_components/pager';
import { QueryForm } from '@/app/_components/query-form';
import { pageHandler } from '@/app/_server/page-handler';
import { withQuery } from '@/app/_server/query';
import { fullName, showMoment, showShortDay } from '@/lib/core/display';
import { Empty } from '@/lib/reports/empty';
import { AUDIT_TOPICS, type AuditLine, searchAudit } from '@/lib/services/audit-trail/search';
import { viewPerson } from '@/lib/services/master-database/list';

export const metadata = { title: 'Audit log' };

const TOPICS = [
  { value: '', label: 'Everything' },
  ...Object.entries(AUDIT_TOPICS).map(([value, { label }]) => ({ value, label })),
];

function Entry({ line, timeZone }: { line: AuditLine; timeZone: string }): ReactElement {
  const { at, who, summary, club, person, event, changes } = line;
  return (
    <li className="grid">
      <div>
        <strong>{summary}</strong>
        <div className="muted">
          {who}, <span className="nowrap">{showMoment(at, timeZone)}</span>
        </div>
      </div>
      <div className="stack tight">
        <ul className="plain-list">
          {person && (
            <li>
              <Link href={`/centre/players/${person.id}`}>{person.name}</Link>
            </li>
          )}
          {event && club && (
            <li>
              <Link href={`/club/${club.slug}/events/${event.id}`}>
                {event.name}
                {event.date && `, ${showShortDay(event.date)}`}
              </Link>
            </li>
          )}
          {club && <li>{club.name}</li>}
        </ul>
      </div>
      <div>
        <ChangeList changes={changes} />
      </div>
    </li>
  );
}

export default pageHandler('runCentre', async ({ ctx, query, federation }) => {
  const { search = '', topic, from, to, player, event, before } = query;
  const wanted = { query: search, topic, from, to, personId: player, eventId: event, before };
  const { lines, next } = await searchAudit(ctx, wanted);
  const person = player ? await viewPerson(ctx, { personId: player }) : null;
  const filters = { search, topic, from, to, player, event };
  return (
    <>
      <PageHeader
        title="Audit log"
        lead={
          person
            ? `Every change to do with ${fullName(person)}, newest first.`
            : `Every change${event ? ' to one event' : ''}, newest first.`
        }
        back={person || event ? { href: '/centre/audit', label: 'The whole log' } : undefined}
      />
      <QueryForm submit="Find" keep={{ player, event }}>
        <TextField name="search" label="Name, number or words" type="search" className="short" defaultValue={search} />
        <SelectField name="topic" label="About" className="short" options={TOPICS} defaultValue={topic} />
        <TextField name="from" label="From" type="date" defaultValue={from} />
        <TextField name="to" label="To" type="date" defaultValue={to} />
      </QueryForm>
      {lines.length === 0 ? (
        <Empty title="No changes found">Try fewer words, or a longer time.</Empty>
      ) : (
        <ol className="card plain-list ruled" aria-label="Changes">
          {lines.map((line) => (
            <Entry key={line.id} line={line} timeZone={federation.timeZone} />
          ))}
        </ol>
      )}
      <CursorPager
        first={before && withQuery('/centre/audit', filters)}
        next={next ? withQuery('/centre/audit', { ...filters, before: next }) : null}
        labels={['Newest', 'Older']}
      />
    </>
  );
});
