import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { ActionForm } from '@/app/_components/action-form';
import { Empty } from '@/app/_components/empty';
import { FileDrop } from '@/app/_components/file-drop';
import { Link } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { Pager } from '@/app/_components/pager';
import { ask } from '@/app/_server/ask';
import { openClub } from '@/app/_server/club';
import { readQuery, type SearchParams, withQuery } from '@/app/_server/query';
import { showShortDay } from '@/lib/core/display';
import { MAX_MATCH_BYTES } from '@/lib/core/match/match';
import { Signed } from '@/lib/reports/match/played';
import { TableScroll } from '@/lib/reports/table-scroll';
import { listMatches } from '@/lib/services/matches/list';
import { UnfinishedMatch } from './_grid/unfinished-match';
import { sendMatchFile } from './actions';

export const metadata: Metadata = { title: 'Teams of eight' };

interface Props {
  params: Promise<{ club: string }>;
  searchParams: SearchParams;
}

export default async function MatchesPage({ params, searchParams }: Props): Promise<ReactElement> {
  const club = await openClub(params, 'analyseMatches');
  const { teams, matches, page, more } = await ask(listMatches, {
    clubId: club.id,
    page: (await readQuery(searchParams)).page,
  });
  const home = `/club/${club.slug}/matches`;
  return (
    <>
      <PageHeader
        title="Teams of eight"
        lead="See how each pair did in a match, and over the season. Matches are private to the club."
      >
        <Link className="button" href={`${home}/settings`}>
          Analysis settings
        </Link>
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
        <section className="card stack">
          <h2>No file?</h2>
          <p>Type the match in from the four scorecards. The scores appear as you go.</p>
          <Link className="button" href={`${home}/new`}>
            Type in a match
          </Link>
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
        </section>
      </div>
      {teams.length > 0 && (
        <section className="stack tight">
          <h2>Each pair’s season</h2>
          <div className="cluster">
            {teams.map(({ id, name }) => (
              <Link key={id} className="button" href={`${home}/teams/${id}`}>
                {name}
              </Link>
            ))}
          </div>
        </section>
      )}
      <section className="stack tight">
        <h2>Matches</h2>
        {matches.length === 0 ? (
          <Empty title="No matches yet">
            <p>Drop a match file above, or type one in.</p>
          </Empty>
        ) : (
          <TableScroll label="Matches">
            <table>
              <thead>
                <tr>
                  <th scope="col">Opponents</th>
                  <th scope="col">Date</th>
                  <th scope="col">Team</th>
                  <th scope="col" className="num wide-only">
                    Boards
                  </th>
                  <th scope="col" className="wide-only">
                    Best pair
                  </th>
                </tr>
              </thead>
              <tbody>
                {matches.map(({ id, opponents, venue, shared, date, team, boards, best }) => (
                  <tr key={id}>
                    <th scope="row">
                      <Link href={`${home}/${id}`}>
                        {opponents}
                        {venue && `, ${venue}`}
                      </Link>{' '}
                      {shared && <span className="tag info">Shared</span>}
                    </th>
                    <td className="nowrap">{showShortDay(date)}</td>
                    <td>{team}</td>
                    <td className="num wide-only">{boards}</td>
                    <td className="wide-only">
                      {best.name}, <Signed value={best.imps} />
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          </TableScroll>
        )}
      </section>
      <Pager page={page} more={more} href={(page) => withQuery(home, { page })} />
    </>
  );
}
