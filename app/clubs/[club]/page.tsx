import type { ReactElement } from 'react';
import { Pager } from '@/app/_components/pager';
import { ask } from '@/app/_server/ask';
import { withQuery } from '@/app/_server/query';
import { ResultsTable } from '@/lib/reports/club/results';
import { viewClubResults } from '@/lib/services/site/club-results';
import { ClubPage, type ClubPageProps, clubQuery, clubTitle } from './club-page';

export const generateMetadata = clubTitle('results');

export default async function ClubResultsPage(props: ClubPageProps): Promise<ReactElement> {
  const query = await clubQuery(props);
  const results = await ask(viewClubResults, query);
  const { rows, page, pages } = results.events;
  const href = (page: number): string =>
    withQuery(`/clubs/${results.club.slug}`, { from: query.from, to: query.to, page });
  return (
    <ClubPage section="results" period={results} query={query}>
      <ResultsTable events={rows} />
      <Pager page={page} pages={pages} href={href} />
    </ClubPage>
  );
}
