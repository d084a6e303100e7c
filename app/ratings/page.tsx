import type { ReactElement } from 'react';
import { showCount, showDay } from '@/lib/core/display';
import { GRADE_SLACK } from '@/lib/core/rating/grades';
import { Empty } from '@/lib/reports/empty';
import { listRegions } from '@/lib/services/clubs/find';
import { viewRatings } from '@/lib/services/ratings/ratings-table';
import { SelectField, TextField } from '../_components/fields';
import { ButtonLink, Link } from '../_components/link';
import { Notice } from '../_components/notice';
import { PageHeader } from '../_components/page-header';
import { PagedTable } from '../_components/paged-table';
import { QueryForm } from '../_components/query-form';
import { ClubField } from '../_public/club-field';
import styles from '../_public/public.module.css';
import { pageHandler } from '../_server/page-handler';
import { withQuery } from '../_server/query';
import { RATING_COLUMNS } from './columns';

export const metadata = { title: 'Ratings' };

export default pageHandler('browse', async ({ ctx, query }) => {
  const { q, club, region, sort, order, page } = query;
  const table = await viewRatings(ctx, { q, club, region, sort, order, page });
  const regions = (await listRegions(ctx, {})).map((name) => ({ value: name, label: name }));
  const filtered = Boolean(q || club || region);
  const filters = { q, club: table.club?.slug, region: table.region ?? undefined };
  const sorting = { sort: table.sort, order: table.descending ? 'desc' : 'asc' };
  const state = { ...filters, ...sorting };
  return (
    <>
      <PageHeader
        title={table.club ? `Ratings at ${table.club.name}` : table.region ? `Ratings in ${table.region}` : 'Ratings'}
        lead={table.asOf && `${showCount(table.total, 'player')} on the list of ${showDay(table.asOf)}.`}
      />
      <form key={`${q} ${club} ${region}`} action="/ratings" autoComplete="off" className={styles.filters}>
        <TextField name="q" type="search" label="Name" defaultValue={q} maxLength={100} autoComplete="off" />
        {regions.length > 0 && (
          <SelectField
            name="region"
            label="Region"
            defaultValue={filters.region}
            options={[{ value: '', label: 'All regions' }, ...regions]}
          />
        )}
        <ClubField club={table.club} any="All clubs" />
        <input type="hidden" name="sort" value={sorting.sort} />
        <input type="hidden" name="order" value={sorting.order} />
        <button type="submit" className="button primary">
          Search
        </button>
        {filtered && <ButtonLink href="/ratings" label="Show everybody" look="quiet" plain />}
      </form>
      {table.cutShort && <Notice>These are the closest matches. Type more of the name to narrow them down.</Notice>}
      {table.rows.length === 0 ? (
        <NoRatings {...table} filtered={filtered} />
      ) : (
        <>
          <PagedTable
            label="Ratings"
            path="/ratings"
            filters={filters}
            sorting={{ id: table.sort, desc: table.descending }}
            paging={table}
            rows={table.rows}
            rowClass={({ id }) => id === ctx.actor.personId && 'highlight'}
            columns={RATING_COLUMNS}
          >
            {table.pages > 2 && (
              <QueryForm action="/ratings" submit="Go" keep={state}>
                <TextField name="page" label="Page" type="number" min={1} max={table.pages} className="tiny" required />
              </QueryForm>
            )}
            <ButtonLink href={withQuery('/ratings/csv', state)} label="Download as CSV" plain />
          </PagedTable>
          <p className="small muted">
            <span className="wide-only">Change is since last month’s list. </span>
            {table.trendSince && `The trend is since ${showDay(table.trendSince)}. `}A grade is kept until the rating is
            more than {GRADE_SLACK} below it. P means provisional. Ranks are national, and count only the ratings that
            you can see. <Link href="/how-ratings-work">How ratings work</Link>
          </p>
        </>
      )}
    </>
  );
});

function NoRatings({
  unknownClub,
  unknownRegion,
  filtered,
}: Record<'unknownClub' | 'unknownRegion' | 'filtered', boolean>): ReactElement {
  if (unknownRegion) return <Empty title="We can't find that region">Choose one from the list.</Empty>;
  if (unknownClub) return <Empty title="We can't find that club">Try just one word of its name.</Empty>;
  if (filtered) return <Empty title="Nobody matches">Try the surname alone, or all clubs and regions.</Empty>;
  return (
    <Empty title="No ratings to show yet">
      A player is rated after about twelve sessions. Search by name or club to find those who are on their way.
    </Empty>
  );
}
