import { redirect } from 'next/navigation';
import { SelectField } from '@/app/_components/fields';
import { Link } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { PagedTable } from '@/app/_components/paged-table';
import { QueryForm } from '@/app/_components/query-form';
import { pageHandler } from '@/app/_server/page-handler';
import { withQuery } from '@/app/_server/query';
import { dayIn } from '@/lib/core/calendar';
import { showShortDay, showWhole } from '@/lib/core/display';
import { Empty } from '@/lib/reports/empty';
import { listName } from '@/lib/services/ratings/list-name';
import { viewPublishedLists } from '@/lib/services/ratings/printed-list';

export const metadata = { title: 'Lists to print' };

const PER_PAGE = 12;

export default pageHandler('browse', async ({ ctx, query, federation }) => {
  if (query.list && /^\d+$/.test(query.list)) {
    const [, kind, name] = /^(region|club):(.+)$/.exec(query.scope ?? '') ?? [];
    redirect(withQuery(`/lists/${query.list}`, kind ? { [kind]: name } : {}));
  }
  const { lists, clubs, regions } = await viewPublishedLists(ctx, {});
  const header = <PageHeader title="Lists to print" lead="Every rating list, as it was published." />;
  if (lists.length === 0) {
    return (
      <>
        {header}
        <Empty title="No list has been published yet">
          The first comes when the national centre has loaded its results and a month has ended.
        </Empty>
      </>
    );
  }
  const scopes = [
    { value: '', label: 'Everyone' },
    ...regions.map((region) => ({ value: `region:${region}`, label: `Region: ${region}` })),
    ...clubs.map(({ slug, name }) => ({ value: `club:${slug}`, label: name })),
  ];
  return (
    <>
      {header}
      <QueryForm action="/lists" className="card cluster bottom" submit="Show the list" primary>
        <SelectField
          name="list"
          label="List"
          options={lists.map((list) => ({ value: String(list.id), label: listName(list) }))}
        />
        <SelectField name="scope" label="Players" options={scopes} />
      </QueryForm>
      <PagedTable
        label="Published lists"
        path="/lists"
        paging={{ page: Math.floor(Number(query.page)) || 1, size: PER_PAGE }}
        rows={lists}
        columns={[
          {
            heading: 'National list',
            rowHeader: true,
            cell: (list) => <Link href={`/lists/${list.id}`}>{listName(list)}</Link>,
          },
          {
            heading: 'Published',
            wideOnly: true,
            cell: ({ publishedAt: at }) => at && showShortDay(dayIn(federation.timeZone, at)),
          },
          { heading: 'Sessions counted', figure: true, cell: (list) => showWhole(list.sessions) },
        ]}
      />
    </>
  );
});
