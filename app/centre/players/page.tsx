import type { ReactElement } from 'react';
import { SelectField, TextField } from '@/app/_components/fields';
import { ButtonLink, Link } from '@/app/_components/link';
import { PagedTable } from '@/app/_components/paged-table';
import { QueryForm } from '@/app/_components/query-form';
import { LoadedNotice } from '@/app/_members/members-preview';
import { BeingSavedNote } from '@/app/_members/members-progress';
import { pageHandler } from '@/app/_server/page-handler';
import { fullName, showShortDay } from '@/lib/core/display';
import { Empty } from '@/lib/reports/empty';
import type { Column } from '@/lib/reports/table';
import { type ListedPerson, listPeople, type PeopleFilter } from '@/lib/services/master-database/list';
import { viewNationalFileBeingSaved } from '@/lib/services/master-database/load-national';
import { PlayersHeader } from './players-header';

export const metadata = { title: 'Players' };

const FILTERS: Record<PeopleFilter, string> = {
  all: 'Everyone',
  'no-number': 'Without a number',
  unpaid: 'Not paid up',
  left: 'Left',
  died: 'Died',
};

function StatusTag({ person }: { person: ListedPerson }): ReactElement | null {
  if (person.diedOn) return <span className="tag">Died</span>;
  if (person.leftOn) return <span className="tag">Left</span>;
  return person.paidUp ? null : <span className="tag warn">Not paid up</span>;
}

const COLUMNS: Column<ListedPerson>[] = [
  {
    heading: 'Name',
    rowHeader: true,
    cell: (person) => (
      <>
        <Link href={`/centre/players/${person.id}`}>{fullName(person)}</Link> <StatusTag person={person} />
      </>
    ),
  },
  { heading: 'National number', figure: true, cell: (person) => person.nationalNumber },
  { heading: 'Home club', cell: (person) => person.homeClub },
  { heading: 'Paid to', figure: true, wideOnly: true, cell: ({ paidTo }) => paidTo && showShortDay(paidTo) },
];

export default pageHandler('runCentre', async ({ ctx, query }) => {
  const { search = '', show = 'all', after } = query;
  const input = { query: search, show: show as PeopleFilter, after };
  const { people, next, cutShort } = await listPeople(ctx, input);
  const filtered = search !== '' || show !== 'all';
  return (
    <>
      <PlayersHeader tab="all">
        <ButtonLink href="/centre/players/load" label="Load the national file" look="primary" />
        <ButtonLink href="/centre/players/new" label="Add a player" />
      </PlayersHeader>
      <LoadedNotice query={query} />
      <BeingSavedNote load={await viewNationalFileBeingSaved(ctx, {})} base="/centre/players" />
      {(filtered || people.length > 0) && (
        <QueryForm submit="Find">
          <TextField name="search" label="Name or number" type="search" defaultValue={search} />
          <SelectField
            name="show"
            label="Show"
            className="short"
            defaultValue={show}
            options={Object.entries(FILTERS).map(([value, label]) => ({ value, label }))}
          />
        </QueryForm>
      )}
      <PagedTable
        label="Players"
        path="/centre/players"
        filters={{ show }}
        cursor={{ after, next }}
        rows={people}
        columns={COLUMNS}
        empty={
          filtered ? (
            <Empty title="Nobody matches">Try the surname alone, or show everyone.</Empty>
          ) : (
            <Empty title="No players yet">Load the national members file, or let each club load its own.</Empty>
          )
        }
      />
      {cutShort && <p className="muted">There may be more. Add a first name to narrow the search.</p>}
    </>
  );
});
