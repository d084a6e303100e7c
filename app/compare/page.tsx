import type { ReactElement } from 'react';
import { TwoPlayerTabs } from '@/app/players/two-players';
import { ratingEnds, showProbably } from '@/lib/core/stats/probably';
import { RatingGraph, SeriesMark } from '@/lib/reports/charts/rating-graph';
import { Empty } from '@/lib/reports/empty';
import { RangeTabs } from '@/lib/reports/player/range-tabs';
import { comparePlayers, MOST_COMPARED } from '@/lib/services/players/player';
import { searchSite } from '@/lib/services/results/search';
import { PageHeader } from '../_components/page-header';
import { PlayerList, Rating } from '../_public/player-list';
import { SearchBox } from '../_public/search-box';
import { callService } from '../_server/call-service';
import { type PageProps, readQuery } from '../_server/query';

export const metadata = { title: 'Compare players' };

function address(ids: readonly string[], range: string): string {
  return `/compare?${new URLSearchParams([...ids.map((id) => ['player', id]), ['range', range]])}`;
}

export default async function ComparePage({ searchParams }: PageProps): Promise<ReactElement> {
  const query = await readQuery(searchParams);
  const { players, range } = await callService(comparePlayers, {
    personIds: (await searchParams).player,
    range: query.range,
  });
  const ids = players.map(({ id }) => id);
  const found = await callService(searchSite, { q: query.q, playersOnly: true });
  const matches = found.players.filter(({ id }) => !ids.includes(id));
  return (
    <>
      <PageHeader
        title="Compare players"
        lead={`Up to ${MOST_COMPARED} players on one graph. For two, see also their record together and against each other.`}
      />
      {players.length === 2 && <TwoPlayerTabs players={players} current="compare" />}
      {ids.length < MOST_COMPARED && (
        <SearchBox action="/compare" label="Add a player" q={query.q} keep={{ player: ids, range }} />
      )}
      {query.q && matches.length === 0 && <Empty title="Nobody else matches">Try the surname alone.</Empty>}
      {matches.length > 0 && (
        <PlayerList
          players={matches}
          aside={(player) => (
            <a className="button small" href={address([...ids, player.id], range)} aria-label={`Add ${player.name}`}>
              Add
            </a>
          )}
        />
      )}
      {players.some(({ history }) => history.length > 0) && (
        <>
          <RangeTabs current={range} href={(choice) => address(ids, choice)} />
          <figure className="card stack tight">
            <RatingGraph series={players.map(({ name, history }) => ({ name, points: history }))} />
            <figcaption>Where two players’ ranges overlap, either may be the stronger.</figcaption>
          </figure>
        </>
      )}
      {players.length > 0 && (
        <ul className="card plain-list ruled split-rows" aria-label="Players compared">
          {players.map((player, index) => (
            <li key={player.id}>
              <div>
                <div className="cluster">
                  {player.history.length > 0 && <SeriesMark index={index} />}
                  <a href={`/players/${player.id}`}>
                    <b>{player.name}</b>
                  </a>
                </div>
                <div className="small muted">{player.club?.name}</div>
                {player.rating !== null && player.sd !== null && (
                  <div className="small">{showProbably(ratingEnds({ rating: player.rating, sd: player.sd }))}</div>
                )}
              </div>
              <div>
                <Rating player={player} />
                <div className="small no-print">
                  <a href={address(ids.toSpliced(index, 1), range)} aria-label={`Remove ${player.name}`}>
                    Remove
                  </a>
                </div>
              </div>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
