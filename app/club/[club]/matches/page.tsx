import { ActionForm } from '@/app/_components/action-form';
import { FileDrop } from '@/app/_components/file-drop';
import { ButtonLink, Link } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { PagedTable } from '@/app/_components/paged-table';
import { clubPageHandler } from '@/app/_server/page-handler';
import { showShortDay } from '@/lib/core/display';
import { MAX_MATCH_BYTES } from '@/lib/core/match/match';
import { verdictFor } from '@/lib/core/match/match-result';
import { Empty } from '@/lib/reports/empty';
import { Imps } from '@/lib/reports/match/played';
import { Section } from '@/lib/reports/section';
import { listMatches } from '@/lib/services/matches/list';
import { UnfinishedMatch } from './_grid/unfinished-match';
import { sendMatchFile } from './actions';

export const metadata = { title: 'Teams of eight' };

export default clubPageHandler('analyseMatches', async ({ ctx, club, query }) => {
  const { teams, matches, page, more } = await listMatches(ctx, { clubId: club.id, page: query.page });
  const home = `/club/${club.slug}/matches`;
  return (
    <>
      <PageHeader
        title="Teams of eight"
        lead="See how each pair did in a match, and over the season. Matches are private to the club."
      >
        <ButtonLink href="/league" label="Leagues" />
        <ButtonLink href={`${home}/settings`} label="Analysis settings" />
      </PageHeader>
      <UnfinishedMatch clubId={club.id} href={`${home}/new`} />
      <div className="split">
        <ActionForm action={sendMatchFile} values={{ clubId: club.id, slug: club.slug }}>
          <FileDrop
            label="Drop a match file here"
            hint="An !Analyser file, or our template filled in"
            megabytes={MAX_MATCH_BYTES / 2 ** 20}
          />
        </ActionForm>
        <Section title="No file?" look="card">
          <p>Type the match in from the four scorecards. The scores appear as you go.</p>
          <ButtonLink href={`${home}/new`} label="Type in a match" />
          <p>
            Or fill in a blank template in a spreadsheet:{' '}
            <a className="nowrap" href={`${home}/template?boards=24`}>
              24 boards
            </a>{' '}
            or{' '}
            <a className="nowrap" href={`${home}/template?boards=32`}>
              32 boards
            </a>
            .
          </p>
        </Section>
      </div>
      {teams.length > 0 && (
        <Section title="Each team’s season" look="tight">
          <div className="cluster">
            {teams.map(({ id, name }) => (
              <ButtonLink key={id} href={`${home}/teams/${id}`} label={name} />
            ))}
          </div>
        </Section>
      )}
      <Section title="Matches" look="tight">
        <PagedTable
          label="Matches"
          path={home}
          paging={{ page, more }}
          rows={matches}
          columns={[
            {
              heading: 'Opponents',
              rowHeader: true,
              cell: ({ id, opponents, venue, shared }) => (
                <>
                  <Link href={`${home}/${id}`}>{[opponents, venue].filter(Boolean).join(', ')}</Link>{' '}
                  {shared && <span className="tag info">Shared</span>}
                </>
              ),
            },
            { heading: 'Date', cellClass: 'nowrap', cell: (match) => showShortDay(match.date) },
            {
              heading: 'Result',
              cell: ({ result }) =>
                result?.victoryPoints && `${verdictFor(result.victoryPoints)} ${result.won}–${result.lost}`,
            },
            { heading: 'Team', wideOnly: teams.length < 2, cell: (match) => match.team },
            { heading: 'Boards', figure: true, wideOnly: true, cell: (match) => match.boards },
            {
              heading: 'Best pair',
              wideOnly: true,
              cell: ({ best }) => (
                <>
                  {best.name}, <Imps value={best.imps} />
                </>
              ),
            },
          ]}
          empty={<Empty title="No matches yet">Drop a match file above, or type one in.</Empty>}
        />
      </Section>
    </>
  );
});
