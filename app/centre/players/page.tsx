import type { ReactElement } from 'react';
import { Empty } from '@/app/_components/empty';
import { SelectField, TextField } from '@/app/_components/fields';
import { Link } from '@/app/_components/link';
import { LoadedNotice } from '@/app/_components/members-preview';
import { ask } from '@/app/_server/ask';
import { readQuery, type SearchParams, withQuery } from '@/app/_server/query';
import { fullName, showShortDay } from '@/lib/core/display';
import { TableScroll } from '@/lib/reports/table-scroll';
import { type ListedPerson, listPeople, type PeopleFilter } from '@/lib/services/people/list';
import { PlayersHeader } from './players-header';

export const metadata = { title: 'Players' };

const FILTERS: Record<PeopleFilter, string> = {
  all: 'Everyone',
  'no-number': 'Without a number',
  unpaid: 'Not paid up',
  left: 'Left',
  died: 'Died',
};

function Standing({ person }: { person: ListedPerson }): ReactElement | null {
  if (person.diedOn) return <span className="tag">Died</span>;
  if (person.leftOn) return <span className="tag">Left</span>;
  return person.paidUp ? null : <span className="tag warn">Not paid up</span>;
}

export default async function PlayersPage({ searchParams }: { searchParams: SearchParams }): Promise<ReactElement> {
  const query = await readQuery(searchParams);
  const { search = '', show = 'all', after } = query;
  const { people, next, cutShort } = await ask(listPeople, { query: search, show: show as PeopleFilter, after });
  const filtered = search !== '' || show !== 'all';
  return (
    <>
      <PlayersHeader tab="all">
        <Link className="button primary" href="/centre/players/load">
          Load the national file
        </Link>
        <Link className="button" href="/centre/players/new">
          Add a player
        </Link>
      </PlayersHeader>
      <LoadedNotice query={query} />
      {(filtered || people.length > 0) && (
        <form className="cluster bottom">
          <TextField name="search" label="Name or number" type="search" defaultValue={search} />
          <SelectField
            name="show"
            label="Show"
            className="short"
            defaultValue={show}
            options={Object.entries(FILTERS).map(([value, label]) => ({ value, label }))}
          />
          <button type="submit" className="button">
            Find
          </button>
        </form>
      )}
      {people.length === 0 ? (
        <Empty title={filtered ? 'Nobody matches' : 'No players yet'}>
          {filtered
            ? 'Try the surname alone, or show everyone.'
            : 'Load the national members file, or let each club load its own.'}
        </Empty>
      ) : (
        <TableScroll label="Players">
          <table>
            <thead>
              <tr>
                <th scope="col">Name</th>
                <th scope="col" className="num">
                  National number
                </th>
                <th scope="col">Home club</th>
                <th scope="col" className="num wide-only">
                  Paid to
                </th>
              </tr>
            </thead>
            <tbody>
              {people.map((person) => (
                <tr key={person.id}>
                  <th scope="row">
                    <Link href={`/centre/players/${person.id}`}>{fullName(person)}</Link> <Standing person={person} />
                  </th>
                  <td className="num">{person.nationalNumber ?? '–'}</td>
                  <td>{person.homeClub ?? '–'}</td>
                  <td className="num wide-only">{person.paidTo ? showShortDay(person.paidTo) : '–'}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </TableScroll>
      )}
      {cutShort && <p className="muted">There may be more. Add a first name to narrow the search.</p>}
      {(after || next) && (
        <nav className="cluster" aria-label="Pages">
          {after && (
            <Link className="button" href={withQuery('/centre/players', { show })}>
              Back to the start
            </Link>
          )}
          {next && (
            <Link className="button" rel="next" href={withQuery('/centre/players', { show, after: next })}>
              Next
            </Link>
          )}
        </nav>
      )}
    </>
  );
}
