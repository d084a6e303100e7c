import { ActionForm, Submit } from '@/app/_components/action-form';
import { NumberField, RadioField, TextField } from '@/app/_components/fields';
import { ButtonLink } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { PairLinks } from '@/app/_match/pair-links';
import { pageHandler } from '@/app/_server/page-handler';
import { showVictoryPoints } from '@/lib/core/match/text-tables';
import { Section } from '@/lib/reports/section';
import { viewTeamDesk } from '@/lib/services/leagues/desk';
import { teamShown } from '@/lib/services/leagues/teams';
import {
  addPenaltyAction,
  changeTeamAction,
  liftPenaltyAction,
  linkPairAction,
  removeTeamAction,
} from '../../../actions';
import { Officials } from '../../officials';
import { TeamFields } from '../../team-fields';

export const metadata = { title: 'A league team' };

const STANDINGS = [
  { value: '', label: 'It is playing' },
  { value: 'stand', label: 'It has left, and its results stand', hint: 'Its other fixtures are put aside.' },
  { value: 'void', label: 'It has left, and its results don’t count', hint: 'They are kept, and stay in the ratings.' },
];

export default pageHandler<'league' | 'team'>('useOwnAccount', async ({ ctx, params }) => {
  const values = { leagueId: params.league, teamId: params.team };
  const { league, divisions, organises, team, pairs, captains, invitations } = await viewTeamDesk(ctx, values);
  return (
    <>
      <PageHeader
        title={team.name}
        lead={team.club.name}
        back={
          organises ? { href: `/league/${league.id}`, label: league.name } : { href: '/league', label: 'Your fixtures' }
        }
      >
        <ButtonLink href={`/leagues/${league.id}/teams/${team.id}`} label="The team’s public page" />
      </PageHeader>
      <Section title="Who the pairs are" look="tight">
        <p>
          A confirmed match is rated once every pair in it is linked to its players. Link a pair once, and it holds for
          the season. A partner who is not in the list can be left out.
        </p>
        {pairs.length === 0 && <p className="muted">The pairs will be listed here once a result names them.</p>}
        <PairLinks pairs={pairs} action={linkPairAction} owner={{ leagueId: league.id }} teamId={team.id} />
      </Section>
      {organises && (
        <div className="split">
          <div className="stack">
            <Section title="The team" look="card">
              <ActionForm
                action={changeTeamAction}
                values={values}
                startedFrom={teamShown(team)}
                submit="Save the team"
                look=""
              >
                <TeamFields divisions={divisions} team={team} />
                <RadioField
                  name="withdrawn"
                  label="Its place in the league"
                  options={STANDINGS}
                  defaultValue={team.withdrawn ?? ''}
                />
              </ActionForm>
            </Section>
            <details>
              <summary>Delete this team</summary>
              <ActionForm action={removeTeamAction} values={values} submit="Delete it for good" look="danger">
                <p>This is for a team that was added by mistake, and has no results. Its fixtures go with it.</p>
              </ActionForm>
            </details>
          </div>
          <div className="stack">
            <Officials office={values} officials={captains} invitations={invitations} />
            <Section title="Penalties" look="card">
              {team.penalties.map(({ id: penaltyId, points, reason }) => (
                <ActionForm
                  key={penaltyId}
                  action={liftPenaltyAction}
                  values={{ ...values, penaltyId }}
                  className="cluster apart"
                >
                  <span>
                    −{showVictoryPoints(points)}: {reason}
                  </span>
                  <Submit look="small">Lift it</Submit>
                </ActionForm>
              ))}
              <ActionForm action={addPenaltyAction} values={values} clear submit="Take the points off" look="">
                <NumberField name="points" label="Victory points to take off" decimal />
                <TextField name="reason" label="The reason" hint="It is printed under the table." />
              </ActionForm>
            </Section>
          </div>
        </div>
      )}
    </>
  );
});
