import type { ReactElement } from 'react';
import { SelectField, TextField } from '@/app/_components/fields';
import { ButtonLink, Link } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { PagedTable } from '@/app/_components/paged-table';
import { QueryForm } from '@/app/_components/query-form';
import { pageHandler } from '@/app/_server/page-handler';
import { Empty } from '@/lib/reports/empty';
import { listClubsForCentre, listRegions } from '@/lib/services/clubs/find';

export const metadata = { title: 'Clubs' };

export default pageHandler('runCentre', async ({ ctx, query: { search, region, page: wanted } }) => {
  const { clubs, page, pages } = await listClubsForCentre(ctx, { search, region, page: wanted });
  const regions = await listRegions(ctx, {});
  const filtered = Boolean(search || region);
  return (
    <>
      <PageHeader title="Clubs">
        <ButtonLink href="/centre/clubs/new" label="Add a club" look="primary" />
      </PageHeader>
      {(filtered || clubs.length > 0) && (
        <QueryForm submit="Find">
          <TextField name="search" label="Name" type="search" defaultValue={search} />
          <SelectField
            name="region"
            label="Region"
            className="short"
            defaultValue={region}
            options={[{ value: '', label: 'All regions' }, ...regions.map((value) => ({ value, label: value }))]}
          />
        </QueryForm>
      )}
      <PagedTable
        label="Clubs"
        path="/centre/clubs"
        filters={{ search, region }}
        paging={{ page, pages }}
        rows={clubs}
        columns={[
          {
            heading: 'Club',
            rowHeader: true,
            cell: ({ slug, name, suspendedAt }) => (
              <>
                <Link href={`/centre/clubs/${slug}`}>{name}</Link>{' '}
                {suspendedAt && <span className="tag bad">Suspended</span>}
              </>
            ),
          },
          { heading: 'Region', cell: (club) => club.region },
          { heading: 'Logins', figure: true, cell: (club) => club.logins },
        ]}
        empty={filtered ? <Empty title="No club matches">Try fewer letters, or all regions.</Empty> : <NoClubs />}
      />
    </>
  );
});

function NoClubs(): ReactElement {
  return (
    <Empty title="No clubs yet">
      <p>
        Add your first club, and invite its administrator. Or, if this is a club’s own computer,{' '}
        <Link href="/centre/exchange">put in its key file</Link>.
      </p>
    </Empty>
  );
}
