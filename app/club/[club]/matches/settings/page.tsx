import { ActionForm, Submit } from '@/app/_components/action-form';
import { RadioField, SelectField } from '@/app/_components/fields';
import { Link } from '@/app/_components/link';
import { Notice } from '@/app/_components/notice';
import { PageHeader } from '@/app/_components/page-header';
import { ImpScaleField, VictoryScaleFields } from '@/app/_match/victory-scale-fields';
import { clubPageHandler } from '@/app/_server/page-handler';
import { addMonths } from '@/lib/core/calendar';
import { showCount, showMonth } from '@/lib/core/display';
import { SCORE_TABLE_NAMES } from '@/lib/core/match/score-tables';
import { METHOD_NAMES, METHODS } from '@/lib/core/match/settings';
import { may } from '@/lib/core/policy';
import { Section } from '@/lib/reports/section';
import { analysisSettingsShown, viewAnalysisSettings } from '@/lib/services/matches/settings';
import { saveSettings } from './actions';
import { HeaderField } from './header-field';

export const metadata = { title: 'Analysis settings' };

const DATUMS = [
  { value: 'exact', label: 'Use it exactly', hint: 'The mean of the two middle scores, such as 435.' },
  { value: 'rounded', label: 'Round it to 10 first', hint: 'As many scoring programs do: 435 becomes 440.' },
];
const MONTHS = Array.from({ length: 12 }, (_, index) => ({
  value: String(index + 1),
  label: showMonth(addMonths('2000-01', index)).replace(' 2000', ''),
}));

export default clubPageHandler('runEvents', async ({ ctx, club }) => {
  const settings = await viewAnalysisSettings(ctx, { clubId: club.id });
  const mayChange = may(ctx.actor, 'manageClub', club.id);
  const home = `/club/${club.slug}/matches`;

  return (
    <>
      <PageHeader
        title="Analysis settings"
        lead="These apply to all of the club’s teams-of-eight matches, past ones too."
        back={{ href: home, label: 'Teams of eight' }}
      />
      {!mayChange && <Notice>You can look at these. The club’s administrator can change them.</Notice>}
      <ActionForm action={saveSettings} values={{ clubId: club.id }} startedFrom={analysisSettingsShown(settings)}>
        <fieldset className="stack loose" disabled={!mayChange}>
          <Section title="The report’s header">
            <HeaderField header={settings.header} club={club.name} />
          </Section>
          <Section title="Scoring">
            <RadioField
              name="datum"
              label="The datum"
              options={DATUMS}
              defaultValue={settings.roundDatum ? 'rounded' : 'exact'}
            />
            <SelectField
              name="resultMethod"
              label="A match is won by"
              hint="For the list of matches and the season. A match’s own report gives all three."
              options={METHODS.map((value) => ({ value, label: METHOD_NAMES[value] }))}
              defaultValue={settings.resultMethod}
            />
            <ImpScaleField scale={settings.leagueImpScale} />
            <SelectField
              name="seasonStartMonth"
              label="A season starts in"
              className="short"
              options={MONTHS}
              defaultValue={String(settings.seasonStartMonth)}
            />
          </Section>
          <Section title="Victory points">
            <p>The WBF’s scale was made for teams of four, so check which scale your league uses.</p>
            <div className="grid">
              {METHODS.map((method) => (
                <VictoryScaleFields key={method} method={method} scale={settings.victoryScales[method]} />
              ))}
            </div>
          </Section>
          {mayChange && <Submit>Save the settings</Submit>}
        </fieldset>
      </ActionForm>
      <hr />
      <Section title="Score tables" look="tight">
        <ul>
          {SCORE_TABLE_NAMES.map((name) => (
            <li key={name}>
              <Link href={`${home}/settings/tables/${name}`}>The {name} table</Link>{' '}
              {settings.tables[name].length === 0
                ? 'follows the Laws.'
                : `differs from the Laws in ${showCount(settings.tables[name].length, 'place')}.`}
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
});
