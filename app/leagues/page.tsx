import { ButtonLink } from '@/app/_components/link';
import { Menu } from '@/app/_components/menu';
import { PageHeader } from '@/app/_components/page-header';
import { Pager } from '@/app/_components/pager';
import { pageHandler } from '@/app/_server/page-handler';
import { withQuery } from '@/app/_server/query';
import { showCount } from '@/lib/core/display';
import { may } from '@/lib/core/policy';
import { Empty } from '@/lib/reports/empty';
import { leagueRules } from '@/lib/reports/league/league-report';
import { listLeagues } from '@/lib/services/leagues/public';

export const metadata = { title: 'Leagues' };

export default pageHandler('browse', async ({ ctx, query }) => {
  const { leagues, page, more } = await listLeagues(ctx, { page: query.page });
  const items = leagues.map((league) => ({
    href: `/leagues/${league.id}`,
    label: league.name,
    hint: `${showCount(league.teams, 'team')}. ${leagueRules(league)}`,
  }));
  return (
    <>
      <PageHeader title="Leagues" lead="Tables, results and fixtures.">
        {may(ctx.actor, 'startLeague') && <ButtonLink href="/league" label="Run a league" />}
      </PageHeader>
      {items.length > 0 ? (
        <Menu items={items} />
      ) : (
        <Empty title="No leagues yet">A club’s administrator, or the national centre, can start one.</Empty>
      )}
      <Pager page={page} more={more} href={(page) => withQuery('/leagues', { page })} />
    </>
  );
});
