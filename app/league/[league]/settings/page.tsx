import { ActionForm, Submit } from '@/app/_components/action-form';
import { TextField } from '@/app/_components/fields';
import { ImpScaleField, VictoryScaleFields } from '@/app/_match/victory-scale-fields';
import { methodsOpenTo } from '@/lib/core/league/result';
import { Section } from '@/lib/reports/section';
import { leagueShown } from '@/lib/services/leagues/leagues';
import {
  changeLeagueAction,
  nextSeasonAction,
  removeDivisionAction,
  removeLeagueAction,
  saveDivisionAction,
} from '../../actions';
import { LeagueFields } from '../../league-fields';
import { deskPageHandler } from '../desk-page';
import { Officials } from '../officials';
import styles from './settings.module.css';

export const metadata = { title: 'A league’s settings' };

export default deskPageHandler('/settings', ({ league, divisions, organisers, invitations }) => {
  const [values, methods] = [{ leagueId: league.id }, methodsOpenTo(league.scoring)];
  return (
    <div className="split">
      <Section title="Name and scoring">
        <ActionForm
          action={changeLeagueAction}
          values={values}
          startedFrom={leagueShown(league)}
          className={`stack ${styles.form}`}
          submit="Save"
        >
          <LeagueFields methods={methods} league={league} />
          {methods.includes('aggregate') && (
            <div data-method="aggregate">
              <ImpScaleField scale={league.scoring.impScale} />
            </div>
          )}
          <h3>Victory points</h3>
          {methods.map((method) => (
            <VictoryScaleFields key={method} method={method} scale={league.scoring.victoryScales[method]} />
          ))}
          <p>
            A change rescores the matches already played, and can be changed back. A bare score keeps the method by
            which it was entered.
          </p>
        </ActionForm>
      </Section>
      <div className="stack">
        <Officials office={values} officials={organisers} invitations={invitations} />
        <Section title="Divisions" look="card">
          {divisions.map(({ id: divisionId, name, teams }) => (
            <details key={divisionId}>
              <summary>{name}</summary>
              <div className="stack">
                <ActionForm
                  action={saveDivisionAction}
                  values={{ ...values, divisionId }}
                  startedFrom={{ name }}
                  submit="Rename"
                  look=""
                >
                  <TextField name="name" label="The division’s name" defaultValue={name} />
                </ActionForm>
                {teams.length === 0 && divisions.length > 1 && (
                  <ActionForm
                    action={removeDivisionAction}
                    values={{ ...values, divisionId }}
                    submit="Delete this empty division"
                    look="danger"
                  />
                )}
              </div>
            </details>
          ))}
          <ActionForm action={saveDivisionAction} values={values} clear>
            <TextField name="name" label="A new division" />
            <Submit look="">Add the division</Submit>
          </ActionForm>
        </Section>
        <Section title="Next season" look="card">
          <ActionForm action={nextSeasonAction} values={values} submit="Start the next season" look="">
            <p>
              It starts with this season’s scoring, divisions, teams, captains and organisers. This season stays as it
              is.
            </p>
            <TextField name="name" label="The new season’s name" />
          </ActionForm>
        </Section>
        {divisions.every(({ fixtures }) => fixtures.every(({ status }) => status === 'open')) && (
          <details>
            <summary>Delete this league</summary>
            <ActionForm action={removeLeagueAction} values={values} submit="Delete it for good" look="danger">
              <p>Its teams and fixtures go with it.</p>
            </ActionForm>
          </details>
        )}
      </div>
    </div>
  );
});
