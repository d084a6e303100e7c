import type { ReactElement } from 'react';
import { Empty } from '@/app/_components/empty';
import { SelectField, TextField } from '@/app/_components/fields';
import { Link } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { Pager } from '@/app/_components/pager';
import { ask } from '@/app/_server/ask';
import { readQuery, type SearchParams, withQuery } from '@/app/_server/query';
import { TableScroll } from '@/lib/reports/table-scroll';
import { listClubsForCentre, listRegions } from '@/lib/services/clubs/list';

export const metadata = { title: 'Clubs' };

export default async function CentreClubsPage({ searchParams }: { searchParams: SearchParams }): Promise<ReactElement> {
  const { search, region, page: wanted } = await readQuery(searchParams);
  const { clubs, page, pages } = await ask(listClubsForCentre, { search, region, page: wanted });
  const regions = await ask(listRegions, {});
  const filtered = Boolean(search || region);
  return (
    <>
      <PageHeader title="Clubs">
        <Link className="button primary" href="/centre/clubs/new">
          Add a club
        </Link>
      </PageHeader>
      {(filtered || clubs.length > 0) && (
        <form className="cluster bottom">
          <TextField name="search" label="Name" type="search" defaultValue={search} />
          <SelectField
            name="region"
            label="Region"
            className="short"
            defaultValue={region}
            options={[{ value: '', label: 'All regions' }, ...regions.map((value) => ({ value, label: value }))]}
          />
          <button type="submit" className="button">
            Find
          </button>
        </form>
      )}
      {clubs.length === 0 ? (
        <Empty title={filtered ? 'No club matches' : 'No clubs yet'}>
          {filtered ? (
            'Try fewer letters, or all regions.'
          ) : (
            <p>
              Add your first club, and invite its administrator. Or, if this is a club’s own computer,{' '}
              <Link href="/centre/exchange">put in its key file</Link>.
            </p>
          )}
        </Empty>
      ) : (
        <TableScroll label="Clubs">
          <table>
            <thead>
              <tr>
                <th scope="col">Club</th>
                <th scope="col">Region</th>
                <th scope="col" className="num">
                  Logins
                </th>
              </tr>
            </thead>
            <tbody>
              {clubs.map((club) => (
                <tr key={club.slug}>
                  <th scope="row">
                    <Link href={`/centre/clubs/${club.slug}`}>{club.name}</Link>{' '}
                    {club.suspendedAt && <span className="tag bad">Suspended</span>}
                  </th>
                  <td>{club.region ?? '–'}</td>
                  <td className="num">{club.logins}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </TableScroll>
      )}
      <Pager page={page} pages={pages} href={(page) => withQuery('/centre/clubs', { search, region, page })} />
    </>
  );
}
