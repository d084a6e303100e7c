import type { Metadata } from 'next';
import { CompetitionList } from '@/app/_public/competition-list';
import { openClub } from '@/app/_server/club';
import { clubPageHandler } from '@/app/_server/page-handler';
import type { PageProps } from '@/app/_server/query';
import { Empty } from '@/lib/reports/empty';
import { listCompetitions } from '@/lib/services/competitions/competitions';
import { ClubHeader } from '../club-page';

export async function generateMetadata({ params }: PageProps<'club'>): Promise<Metadata> {
  return { title: `Competitions at ${(await openClub(params, 'browse')).name}` };
}

export default clubPageHandler('browse', async ({ ctx, club }) => {
  const competitions = await listCompetitions(ctx, { clubId: club.id });
  return (
    <>
      <ClubHeader club={club} current="competitions" />
      <h2>Competitions</h2>
      {competitions.length === 0 ? (
        <Empty title="No competitions yet">The club's directors can start one, such as the best 6 of 10 Mondays.</Empty>
      ) : (
        <CompetitionList slug={club.slug} competitions={competitions} />
      )}
    </>
  );
});
