import type { ReactElement, ReactNode } from 'react';
import { GradeMark } from '@/lib/reports/club/figures';
import { showRating } from '@/lib/reports/player/wording';
import type { PlayerRow } from '@/lib/services/ratings/player-rows';

interface PlayerListProps {
  players: readonly PlayerRow[];
  ranked?: boolean;
  /** In place of the rating. */
  aside?: (player: PlayerRow) => ReactNode;
}

/** The rating over its grade, or why there is none. */
export function Rating({ player }: { player: PlayerRow }): ReactNode {
  if (player.rating === null) return showRating(player);
  return (
    <>
      <b>{showRating(player)}</b>
      <div className="small">{player.grade && <GradeMark grade={player.grade} />}</div>
    </>
  );
}

export function PlayerList({ players, ranked, aside }: PlayerListProps): ReactElement {
  return (
    <ul className="card plain-list ruled split-rows">
      {players.map((player) => (
        <li key={player.id}>
          <div>
            {ranked && `${player.rank}. `}
            <a href={`/players/${player.id}`}>
              <b>{player.name}</b>
            </a>
            <div className="small muted">{player.club?.name}</div>
          </div>
          <div>{aside?.(player) ?? <Rating player={player} />}</div>
        </li>
      ))}
    </ul>
  );
}
