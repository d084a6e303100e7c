import type { Metadata } from 'next';
import { cache, type ReactElement } from 'react';
import { PageHeader } from '@/app/_components/page-header';
import { PagedTable } from '@/app/_components/paged-table';
import { callService } from '@/app/_server/call-service';
import { type PageProps, readQuery } from '@/app/_server/query';
import { VerdictTag } from '@/app/players/partner-list';
import { eventCell, TwoPlayerTabs } from '@/app/players/two-players';
import { showCount, showFigure, showMonth, showOrdinal } from '@/lib/core/display';
import { isRatedApart, showResult } from '@/lib/core/session/show-result';
import { changeEnds, showProbably } from '@/lib/core/stats/probably';
import { showPercent } from '@/lib/reports/club/figures';
import { PlayerName } from '@/lib/reports/club/names';
import { Empty } from '@/lib/reports/empty';
import { Figure } from '@/lib/reports/player/headline';
import { NextGradePanel } from '@/lib/reports/player/next-grade';
import { CardBack, PlayingCard } from '@/lib/reports/player/playing-card';
import { SessionsGraph } from '@/lib/reports/player/sessions-graph';
import { APPROXIMATE_NOTE, showRating } from '@/lib/reports/player/wording';
import { Section } from '@/lib/reports/section';
import type { Column } from '@/lib/reports/table';
import { type Partnership, viewPartnership } from '@/lib/services/players/partnership';

type Props = PageProps<'id' | 'other'>;
type Game = Partnership['games']['rows'][number];

const partnership = cache((personId: string, partnerId: string, range = 'all', page?: string) =>
  callService(viewPartnership, { personId, partnerId, range, page }),
);

async function load({ params, searchParams }: Props): Promise<Partnership> {
  const [{ id, other }, { range, page }] = [await params, await readQuery(searchParams)];
  return partnership(id, other, range, page);
}

const titleOf = ({ players: [a, b] }: Partnership): string => `${a.name} & ${b.name}`;

export async function generateMetadata(props: Props): Promise<Metadata> {
  return { title: titleOf(await load(props)) };
}

function Headline({ players, rating, withheld, record, wins }: Partnership): ReactElement {
  return (
    <section className="headline-panel" aria-label="The partnership">
      <div className="card-and-words">
        <div className="grade-hand">
          {players.map(({ id, grade }) => (grade ? <PlayingCard key={id} grade={grade} /> : <CardBack key={id} />))}
        </div>
        <div>
          {rating === null ? (
            <p className="grade-name">{withheld ? 'Rating hidden' : 'No rating as a pair'}</p>
          ) : (
            <>
              <p>Rating as a pair</p>
              <p className="headline-figure">{showFigure(rating)}</p>
            </>
          )}
          {players.map((player) => (
            <p key={player.id} className="small">
              <PlayerName {...player} />
              {`: ${player.grade ? `${player.grade.name}, ` : ''}${showRating(player)}`}
            </p>
          ))}
        </div>
      </div>
      {record && (
        <dl className="headline-ranks">
          <Figure
            label="Average"
            value={showPercent(record.average)}
          >{`in ${showCount(record.sessions, 'session')}`}</Figure>
          <Figure label="Best" value={showPercent(record.best)}>
            {wins > 0 && showCount(wins, 'win')}
          </Figure>
        </dl>
      )}
    </section>
  );
}

function Verdict({ record }: Partnership): ReactElement | null {
  if (!record?.against) return null;
  const { sessions, difference, luck } = record.against;
  const gap = `${showFigure(Math.abs(difference), 1)} ${difference < 0 ? 'below' : 'above'}`;
  const probably = showProbably(changeEnds(difference, luck, 1)).toLowerCase();
  return (
    <div className="card stack tight">
      <p>
        <VerdictTag against={record.against} />
      </p>
      <p>{`In ${showCount(sessions, 'rated session')} they averaged ${gap} their expected score. Allowing for luck, the gap is ${probably}.`}</p>
    </div>
  );
}

function scoreCell({ result, percent }: Game): ReactElement {
  return (
    <>
      <b>{showResult(result)}</b>
      {isRatedApart(result, percent) && <div className="small muted">{`Rated on ${showPercent(percent)}`}</div>}
    </>
  );
}

const COLUMNS: Column<Game>[] = [
  { heading: 'Session', cell: eventCell },
  {
    heading: 'Place',
    figure: true,
    wideOnly: true,
    cell: ({ place, tied }) => place && `${showOrdinal(place)}${tied ? '=' : ''}`,
  },
  { heading: 'Out of', figure: true, wideOnly: true, cell: (game) => game.fieldSize },
  { heading: 'Score', figure: true, cell: scoreCell },
];

const EXPECTED: Column<Game> = {
  heading: 'Expected',
  figure: true,
  cell: ({ expected, approximate }) => expected && `${approximate ? '≈ ' : ''}${showFigure(expected, 1)}`,
};

export default async function PartnershipPage(props: Props): Promise<ReactElement> {
  const view = await load(props);
  const { players, next, games, since, range, history, scores } = view;
  const [a, b] = players;
  const path = `/players/${a.id}/with/${b.id}`;
  const expected = games.rows.filter((game) => game.expected !== null);
  return (
    <>
      <PageHeader
        title={titleOf(view)}
        lead={since && `First played together in ${showMonth(since)}.`}
        back={{ href: `/players/${a.id}`, label: a.name }}
      />
      <TwoPlayerTabs players={players} current="with" />
      <Headline {...view} />
      <Verdict {...view} />
      {games.total === 0 && <Empty title="They have not played as a pair yet">Their games will appear here.</Empty>}
      {games.total > 0 && <SessionsGraph graph={{ range, history, scores }} name={titleOf(view)} path={path} />}
      <div className="player-panels">
        {players.map(({ id, name }, index) => {
          const own = next[index];
          return own && <NextGradePanel key={id} next={own} title={`${name}’s way to ${own.grade.name}`} />;
        })}
      </div>
      {games.total > 0 && (
        <Section title="Their games">
          <PagedTable
            label="Their games"
            path={path}
            filters={{ range }}
            paging={games}
            rows={games.rows}
            columns={[...COLUMNS, expected.length > 0 && EXPECTED]}
          />
          {expected.some(({ approximate }) => approximate) && <p className="small muted">{APPROXIMATE_NOTE}</p>}
        </Section>
      )}
    </>
  );
}
