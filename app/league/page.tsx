import { ButtonLink, Link } from '@/app/_components/link';
import { Note, Notice } from '@/app/_components/notice';
import { PageHeader } from '@/app/_components/page-header';
import { pageHandler } from '@/app/_server/page-handler';
import { showCount, showShortDay } from '@/lib/core/display';
import { may } from '@/lib/core/policy';
import { Empty } from '@/lib/reports/empty';
import { FixtureTable } from '@/lib/reports/league/fixture-table';
import { Section } from '@/lib/reports/section';
import { viewOwnLeagues } from '@/lib/services/leagues/desk';
import { fixtureTitle } from '@/lib/services/leagues/load';

export const metadata = { title: 'Your fixtures and leagues' };

export default pageHandler('useOwnAccount', async ({ ctx }) => {
  const { teams, organised } = await viewOwnLeagues(ctx, {});
  return (
    <>
      <PageHeader title={teams.length > 0 ? 'Your fixtures' : 'Your leagues'}>
        {may(ctx.actor, 'startLeague') && <ButtonLink href="/league/new" label="Start a league" />}
      </PageHeader>
      {teams.length + organised.length === 0 && (
        <Empty title="You are not in a league yet">
          <p>
            An organiser invites each team’s captain. Anybody can see <Link href="/leagues">the leagues’ tables</Link>.
          </p>
        </Empty>
      )}
      {organised.length > 0 && (
        <Section title="Leagues that you run" look="tight">
          <div className="cluster">
            {organised.map(({ id, name }) => (
              <ButtonLink key={id} href={`/league/${id}`} label={name} />
            ))}
          </div>
        </Section>
      )}
      {teams.map(({ league, team, fixtures, toConfirm, toEnter, unlinked }) => {
        const href = ({ id }: { id: string }): string => `/league/${league.id}/fixtures/${id}`;
        const pairs = `/league/${league.id}/teams/${team.id}`;
        const jobs = [
          ...toConfirm.map((fixture) => ({ fixture, label: 'Check and confirm' })),
          ...toEnter.map((fixture) => ({ fixture, label: 'Enter the result' })),
        ];
        return (
          <Section key={team.id} title={`${team.name}, ${league.name}`}>
            {jobs.length > 0 && (
              <Notice title="Waiting for you">
                <ul className="plain-list ruled">
                  {jobs.map(({ fixture, label }) => (
                    <li key={fixture.id} className="cluster apart">
                      {fixtureTitle(fixture.teams)}, {showShortDay(fixture.date)}
                      <ButtonLink href={href(fixture)} label={label} look="primary small" />
                    </li>
                  ))}
                </ul>
              </Notice>
            )}
            {unlinked > 0 && (
              <Note>
                Matches are rated once we know who played.{' '}
                <Link href={pairs}>Link {showCount(unlinked, 'pair')} to players</Link>
              </Note>
            )}
            <FixtureTable
              label={`Fixtures of ${team.name} in ${league.name}`}
              fixtures={fixtures}
              href={href}
              empty={<p>The organiser has yet to make the fixture list.</p>}
            />
            <div className="cluster">
              <Link href={`/leagues/${league.id}?division=${team.divisionId}`}>The table</Link>
              <Link href={`/leagues/${league.id}/teams/${team.id}`}>Our season and calendar</Link>
              <Link href={pairs}>Who our pairs are</Link>
            </div>
          </Section>
        );
      })}
    </>
  );
});
