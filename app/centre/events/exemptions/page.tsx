import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Empty } from '@/app/_components/empty';
import { Link } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { ask } from '@/app/_server/ask';
import { showFigure } from '@/lib/core/display';
import { TableScroll } from '@/lib/reports/table-scroll';
import { exemptionsByClub } from '@/lib/services/events/exemptions';

export const metadata: Metadata = { title: 'Results out of ratings' };

export default async function CentreExemptionsPage(): Promise<ReactElement> {
  const clubs = await ask(exemptionsByClub, {});
  return (
    <>
      <PageHeader
        back={{ href: '/centre/events', label: 'Events' }}
        title="Results out of ratings"
        lead="The clubs that took the largest share of their results out in the last year."
      />
      {clubs.length === 0 ? (
        <Empty title="Every result has been rated" />
      ) : (
        <TableScroll label="Exemptions by club">
          <table>
            <thead>
              <tr>
                <th scope="col">Club</th>
                {['Out of ratings', 'Results', 'Share'].map((heading) => (
                  <th key={heading} scope="col" className="num">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {clubs.map(({ slug, name, entries, exempted }) => (
                <tr key={slug}>
                  <th scope="row">
                    <Link href={`/club/${slug}/exemptions`}>{name}</Link>
                  </th>
                  <td className="num">{exempted}</td>
                  <td className="num">{entries}</td>
                  <td className="num">{showFigure((100 * exempted) / entries, 1)}%</td>
                </tr>
              ))}
            </tbody>
          </table>
        </TableScroll>
      )}
    </>
  );
}
