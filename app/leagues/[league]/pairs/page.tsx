import { Tabs } from '@/app/_components/tabs';
import { pageHandler } from '@/app/_server/page-handler';
import { withQuery } from '@/app/_server/query';
import { showList } from '@/lib/core/display';
import { Empty } from '@/lib/reports/empty';
import { PairTable } from '@/lib/reports/match/pair-table';
import { Report } from '@/lib/reports/report';
import { viewLeaguePairs } from '@/lib/services/leagues/public';
import { LeagueTabs } from '../league-tabs';

export const metadata = { title: 'Each pair’s season' };

export default pageHandler<'league'>('browse', async ({ ctx, params: { league: leagueId }, query }) => {
  const { league, divisions, division, pairs } = await viewLeaguePairs(ctx, { leagueId, division: query.division });
  const choices = [{ id: undefined, name: 'The whole league' }, ...divisions].map(({ id, name }) => ({
    href: withQuery(`/leagues/${leagueId}/pairs`, { division: id }),
    label: id ? `Pairs in ${name}` : name,
    current: id === division?.id,
  }));
  const measure =
    league.method === 'teamsOfFour'
      ? 'Their team’s IMPs on the boards that they played'
      : 'IMPs against the datum of each match’s four tables';
  return (
    <>
      <LeagueTabs leagueId={leagueId} divisions={divisions} current="pairs" />
      <Report
        from={[league.name, division?.name].filter(Boolean).join(', ')}
        title="Each pair’s season"
        details={measure}
      >
        {divisions.length > 1 && <Tabs label="Divisions" items={choices} />}
        {pairs.length > 0 ? (
          <PairTable pairs={pairs.map((pair) => ({ ...pair, about: showList(pair.teams) }))} />
        ) : (
          <Empty title="No pairs yet">
            A pair is listed once a match that names it is entered board by board, and confirmed.
          </Empty>
        )}
      </Report>
    </>
  );
});
