import { ButtonLink } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { CompetitionList } from '@/app/_public/competition-list';
import { clubPageHandler } from '@/app/_server/page-handler';
import { Empty } from '@/lib/reports/empty';
import { listCompetitions } from '@/lib/services/competitions/competitions';

export const metadata = { title: 'Season competitions' };

export default clubPageHandler('runEvents', async ({ ctx, club }) => {
  const competitions = await listCompetitions(ctx, { clubId: club.id });
  const tools = `/club/${club.slug}/tools`;
  return (
    <>
      <PageHeader
        title="Season competitions"
        lead="Standings follow the finalized results, and are on the club's public page."
        back={{ href: tools, label: 'Tools' }}
      >
        <ButtonLink href={`${tools}/competitions/new`} label="New competition" look="primary" />
      </PageHeader>
      {competitions.length === 0 ? (
        <Empty title="No competitions yet">Start one, for sessions to come or for those already played.</Empty>
      ) : (
        <CompetitionList slug={club.slug} competitions={competitions} editable />
      )}
    </>
  );
});
