import { ActionForm } from '@/app/_components/action-form';
import { EmailField } from '@/app/_components/fields';
import { Link } from '@/app/_components/link';
import { Note } from '@/app/_components/notice';
import { showList } from '@/lib/core/display';
import { FixtureTable } from '@/lib/reports/league/fixture-table';
import { Section } from '@/lib/reports/section';
import { Table } from '@/lib/reports/table';
import { addTeamAction } from '../actions';
import { deskPageHandler } from './desk-page';
import { TeamFields } from './team-fields';

export const metadata = { title: 'Run a league' };

export default deskPageHandler('', ({ league, divisions, disputed, waiting, overdue, fixturePath }) => {
  const base = `/league/${league.id}`;
  const lists = {
    'Disputes to settle': disputed,
    'Waiting to be confirmed': waiting,
    'Past their date, with no result': overdue,
  };
  const idle = divisions.flatMap(({ teams, fixtures }) =>
    teams.filter(
      ({ id, withdrawn }) =>
        teams.length > 1 &&
        !withdrawn &&
        !fixtures.some((each) => each.teams.home.id === id || each.teams.away.id === id),
    ),
  );
  return (
    <>
      {Object.entries(lists).map(
        ([title, fixtures]) =>
          fixtures.length > 0 && (
            <Section key={title} title={title} look="tight">
              <FixtureTable label={title} fixtures={fixtures} href={fixturePath} />
            </Section>
          ),
      )}
      {idle.length > 0 && (
        <Note>
          There are no fixtures for {showList(idle.map(({ name }) => name))}. When all the teams are in,{' '}
          <Link href={`${base}/fixtures`}>make the fixture list</Link>.
        </Note>
      )}
      <div className="split">
        <div className="stack">
          {divisions.map(({ id, name, teams }) => (
            <Section key={id} title={name} look="tight">
              <Table
                label={`Teams in ${name}`}
                rows={teams}
                empty={<p>No teams yet. Add the first.</p>}
                columns={[
                  {
                    heading: 'Team',
                    rowHeader: true,
                    cell: (team) => (
                      <>
                        <Link href={`${base}/teams/${team.id}`}>{team.name}</Link>{' '}
                        {team.withdrawn && <span className="tag">Left</span>}
                        <span className="match-players">{team.club.name}</span>
                      </>
                    ),
                  },
                  {
                    heading: 'Captain',
                    cell: ({ captains }) => showList(captains) || <span className="muted">None yet</span>,
                  },
                ]}
              />
            </Section>
          ))}
        </div>
        <Section title="Add a team" look="card">
          <ActionForm action={addTeamAction} values={{ leagueId: league.id }} clear submit="Add the team">
            <TeamFields divisions={divisions} />
            <EmailField label="The captain’s email address" hint="To invite them. It can wait." />
          </ActionForm>
        </Section>
      </div>
    </>
  );
});
