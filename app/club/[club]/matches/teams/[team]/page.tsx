import { ActionForm, Submit } from '@/app/_components/action-form';
import { CopyBox } from '@/app/_components/copy-box';
import { TextField } from '@/app/_components/fields';
import { ReportBar } from '@/app/_components/report-links';
import { Tabs } from '@/app/_components/tabs';
import { PairLinks } from '@/app/_match/pair-links';
import { clubPageHandler } from '@/app/_server/page-handler';
import { SeasonReport } from '@/lib/reports/match/season-report';
import { Section } from '@/lib/reports/section';
import { viewSeason } from '@/lib/services/matches/season';
import { changeSeasonSharing, savePairPlayers, saveTeamName } from '../../actions';

export const metadata = { title: 'A team’s season' };

export default clubPageHandler<'team'>('analyseMatches', async ({ ctx, club: { id: clubId, slug }, params, query }) => {
  const teamId = params.team;
  const { report, year, seasons, names, matchIds, link } = await viewSeason(ctx, {
    clubId,
    teamId,
    year: query.season,
  });
  const home = `/club/${slug}/matches`;
  const here = `${home}/teams/${teamId}`;

  return (
    <>
      <ReportBar back={home} label="Teams of eight" pdf={`${here}/pdf?season=${year}`} />
      {seasons.length > 1 && (
        <Tabs
          label="Season"
          items={seasons.map((each) => ({
            href: `${here}?season=${each.year}`,
            label: each.name,
            current: each.year === year,
          }))}
        />
      )}
      <SeasonReport {...report} links={matchIds.map((id) => `${home}/${id}`)} />
      <Section title="Share" look="card no-print">
        <ActionForm action={changeSeasonSharing} values={{ clubId, teamId, year, share: link ? 'no' : 'yes' }}>
          <p>
            {link
              ? 'Anyone with this link can read this season, with the matches that you add to it.'
              : 'Only the club’s directors can see this season. A link lets your team read it without signing in.'}
          </p>
          {link && <CopyBox text={link} />}
          <Submit look="">{link ? 'Stop sharing' : 'Make a link'}</Submit>
        </ActionForm>
      </Section>
      <Section title="Link pairs to players" look="tight no-print">
        <p>Two names that are linked to the same two players count as one pair. Ratings are not affected.</p>
        {report.pairs.some(({ keys }) => keys.length === 0) && (
          <p>
            A pair with no name, or the same name as another, is listed match by match. Correct the match to give it a
            name of its own.
          </p>
        )}
        <PairLinks pairs={names} action={savePairPlayers} owner={{ clubId }} teamId={teamId} />
      </Section>
      <details className="no-print">
        <summary>Rename this team</summary>
        <ActionForm
          action={saveTeamName}
          values={{ clubId, teamId }}
          startedFrom={{ name: report.team }}
          submit="Rename"
          look=""
        >
          <TextField name="name" label="The team’s name" defaultValue={report.team} />
        </ActionForm>
      </details>
    </>
  );
});
