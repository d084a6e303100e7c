import type { ReactElement } from 'react';
import { SelectField, TextField } from '@/app/_components/fields';
import { PagedTable } from '@/app/_components/paged-table';
import { QueryForm } from '@/app/_components/query-form';
import { Empty } from '@/lib/reports/empty';
import type { ListedEvent } from '@/lib/services/events/list-events';
import { eventColumns } from './event-table';

const STATES = [
  { value: '', label: 'All' },
  { value: 'unfinished', label: 'Not finalized' },
  { value: 'finalized', label: 'Finalized' },
  { value: 'withdrawn', label: 'Withdrawn' },
];

interface EventSearchProps {
  path: string;
  filters: Record<string, string | undefined>;
  found: { events: ListedEvent[]; page: number; more: boolean };
  withClubs?: boolean;
}

export function EventSearch({ path, filters, found, withClubs }: EventSearchProps): ReactElement {
  const { query, club, state, from, to } = filters;
  const filtered = Boolean(query || club || state || from || to);
  return (
    <>
      <search>
        <QueryForm action={path} submit="Search">
          <TextField name="query" label="Event name" className="short" defaultValue={query} />
          {withClubs && <TextField name="club" label="Club name" className="short" defaultValue={club} />}
          <TextField name="from" label="From" type="date" defaultValue={from} />
          <TextField name="to" label="To" type="date" defaultValue={to} />
          <SelectField name="state" label="State" className="short" options={STATES} defaultValue={state} />
        </QueryForm>
      </search>
      <PagedTable
        label="Events"
        path={path}
        filters={{ query, club, state, from, to }}
        paging={found}
        rows={found.events}
        columns={eventColumns(withClubs)}
        empty={
          <Empty title={filtered ? 'No events match' : 'No events yet'}>
            <p>{filtered ? 'Try fewer words, or wider dates.' : "Results dropped on a director's desk appear here."}</p>
          </Empty>
        }
      />
    </>
  );
}
