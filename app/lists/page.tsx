import { redirect } from 'next/navigation';
import type { ReactElement } from 'react';
import { Empty } from '@/app/_components/empty';
import { SelectField } from '@/app/_components/fields';
import { Link } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { Pager } from '@/app/_components/pager';
import { ask, federation } from '@/app/_server/ask';
import { readQuery, type SearchParams, withQuery } from '@/app/_server/query';
import { dayIn } from '@/lib/core/calendar';
import { showShortDay, showWhole } from '@/lib/core/display';
import { clamp } from '@/lib/core/numbers';
import { TableScroll } from '@/lib/reports/table-scroll';
import { listName } from '@/lib/services/lists/list-name';
import { viewPublishedLists } from '@/lib/services/lists/printed-list';

export const metadata = { title: 'Lists to print' };

const PER_PAGE = 12;

export default async function ListsPage({ searchParams }: { searchParams: SearchParams }): Promise<ReactElement> {
  const query = await readQuery(searchParams);
  if (query.list && /^\d+$/.test(query.list)) {
    const [, kind, name] = /^(region|club):(.+)$/.exec(query.scope ?? '') ?? [];
    redirect(withQuery(`/lists/${query.list}`, kind ? { [kind]: name } : {}));
  }
  const { lists, clubs, regions } = await ask(viewPublishedLists, {});
  const { timeZone } = await federation();
  const header = <PageHeader title="Lists to print" lead="Every rating list, as it was published." />;
  if (lists.length === 0) {
    return (
      <>
        {header}
        <Empty title="No list has been published yet">The first comes when a month with results has ended.</Empty>
      </>
    );
  }
  const pages = Math.ceil(lists.length / PER_PAGE);
  const page = clamp(Math.floor(Number(query.page)) || 1, 1, pages);
  const scopes = [
    { value: '', label: 'Everyone' },
    ...regions.map((region) => ({ value: `region:${region}`, label: `Region: ${region}` })),
    ...clubs.map(({ slug, name }) => ({ value: `club:${slug}`, label: name })),
  ];
  return (
    <>
      {header}
      <form action="/lists" className="card cluster bottom">
        <SelectField
          name="list"
          label="List"
          options={lists.map((list) => ({ value: String(list.id), label: listName(list) }))}
        />
        <SelectField name="scope" label="Players" options={scopes} />
        <button type="submit" className="button primary">
          Show the list
        </button>
      </form>
      <TableScroll label="Published lists">
        <table>
          <thead>
            <tr>
              <th>National list</th>
              <th className="wide-only">Published</th>
              <th className="num">Sessions counted</th>
            </tr>
          </thead>
          <tbody>
            {lists.slice((page - 1) * PER_PAGE, page * PER_PAGE).map((list) => (
              <tr key={list.id}>
                <th scope="row">
                  <Link href={`/lists/${list.id}`}>{listName(list)}</Link>
                </th>
                <td className="wide-only">{list.publishedAt && showShortDay(dayIn(timeZone, list.publishedAt))}</td>
                <td className="num">{showWhole(list.sessions)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </TableScroll>
      <Pager page={page} pages={pages} href={(page) => withQuery('/lists', { page })} />
    </>
  );
}
