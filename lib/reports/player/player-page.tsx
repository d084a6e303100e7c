import type { ReactElement } from 'react';
import type { PlayerView } from '@/lib/services/players/player';
import { PlayerOverview } from './player-overview';

interface PlayerPageProps {
  view: PlayerView;
  /** The reader's own record, if they have claimed one. */
  readerId: string | null;
}

/** The host draws this for visitors and Next for the signed-in, so nothing in it may need a script. */
export function PlayerPage({ view, readerId }: PlayerPageProps): ReactElement {
  const { id, name, club, inTable, status } = view.player;
  const withReader = readerId !== null && !view.own;
  return (
    <>
      <header className="page-header">
        <div className="stack tight">
          <h1>{name}</h1>
          {club && (
            <p className="lead">
              <a href={`/clubs/${club.slug}`}>{club.name}</a>
            </p>
          )}
        </div>
        {view.own && (
          <a className="button small" href="/me">
            Your own page
          </a>
        )}
      </header>
      {!inTable && status !== 'private' && (
        <div className="notice notice-info">
          This rating is private. Only the player, their clubs' directors and the centre can see it.
        </div>
      )}
      <PlayerOverview view={view} path={`/players/${id}`}>
        <div className="cluster no-print">
          {withReader && (
            <a className="button" href={`/players/${readerId}/with/${id}`}>
              With me
            </a>
          )}
          {withReader && (
            <a className="button" href={`/players/${readerId}/against/${id}`}>
              Against me
            </a>
          )}
          <a className="button" href={`/compare?player=${id}`}>
            Compare with other players
          </a>
        </div>
      </PlayerOverview>
      {readerId === null && (
        <p className="no-print">
          Is this you? <a href="/claim">Claim your page</a> to see more, and to choose who sees your rating.
        </p>
      )}
    </>
  );
}
