import { Link } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { CalendarLinks } from '@/app/_public/calendar-links';
import { pageHandler } from '@/app/_server/page-handler';
import { showOrdinal } from '@/lib/core/display';
import { showVictoryPoints } from '@/lib/core/match/text-tables';
import { Stats } from '@/lib/reports/labelled-values';
import { FixtureTable } from '@/lib/reports/league/fixture-table';
import { PairTable } from '@/lib/reports/match/pair-table';
import { Section } from '@/lib/reports/section';
import { type PublicFixture, viewLeagueTeam } from '@/lib/services/leagues/public';

export const metadata = { title: 'A league team' };

export default pageHandler<'league' | 'team'>('browse', async ({ ctx, params: { league: leagueId, team: teamId } }) => {
  const { league, divisions, division, club, line, fixtures, pairs } = await viewLeagueTeam(ctx, { leagueId, teamId });
  const base = `/leagues/${leagueId}`;
  const calendar = `${base}/teams/${teamId}/calendar`;
  const href = ({ id, teams }: PublicFixture): string =>
    `${base}/matches/${id}${teams.away.id === teamId ? '?side=away' : ''}`;
  return (
    <>
      <PageHeader
        title={line.team.name}
        lead={
          <>
            {divisions.length > 1 ? `${division.name}, from` : 'From'}{' '}
            <Link href={`/clubs/${club.slug}`}>{club.name}</Link>
            {line.team.withdrawn && '. It has left the league.'}
          </>
        }
        back={{ href: `${base}?division=${division.id}`, label: league.name }}
      />
      <Stats
        values={{
          Place: line.played > 0 && line.place && `${showOrdinal(line.place)}${line.tied ? '=' : ''}`,
          Won: line.won,
          Drawn: line.drawn > 0 && line.drawn,
          Lost: line.lost,
          'Victory points': showVictoryPoints(line.points),
        }}
      />
      <Section title="Fixtures and results" look="tight">
        <FixtureTable
          label="Fixtures and results"
          fixtures={fixtures}
          href={href}
          empty={<p>There are no fixtures yet.</p>}
        />
      </Section>
      <Section title="Put the fixtures in your calendar" look="card no-print">
        <CalendarLinks baseUrl={ctx.baseUrl} path={calendar} />
      </Section>
      {pairs.length > 0 && (
        <Section title="Each pair’s season" look="tight">
          <PairTable pairs={pairs} />
        </Section>
      )}
    </>
  );
});
