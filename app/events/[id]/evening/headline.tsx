import type { ReactElement } from 'react';
import { showChange, showFigure, showOrdinal } from '@/lib/core/display';
import { inOwnUnit, showResult } from '@/lib/core/session/show-result';
import { PlayerName } from '@/lib/reports/club/names';
import { APPROXIMATE_NOTE } from '@/lib/reports/player/wording';
import type { EveningPlayer, EveningView } from '@/lib/services/evenings/evening';

function Impact({ player, rated }: { player: EveningPlayer; rated: boolean }): ReactElement {
  const { impact, approximate } = player;
  if (impact === null) return <small>{rated && approximate ? 'Rating hidden' : 'Not rated'}</small>;
  return (
    <>
      {`${approximate ? '≈ ' : ''}${showChange(impact)}`}
      <small>impact on rating</small>
    </>
  );
}

/** The place, the score and each player's impact. A sheet gets handed round, so it holds nothing about ratings. */
export function Headline({ boards, chosen }: EveningView): ReactElement {
  const { side, fieldSize, result, players, rated } = chosen;
  const [figure, unit] = showResult(result).split(/(?<=\d) /);
  const place = side.place !== null && `${showOrdinal(side.place)}${side.tied ? '=' : ''} of ${fieldSize}`;
  const { expected = null, approximate = false } = players.find(({ expected }) => expected !== null) ?? {};
  // An expectation is a percentage, and says nothing beside IMPs or a team's pairs.
  const comparable = expected !== null && !inOwnUnit(result) && boards.scoring.kind !== 'teams';
  return (
    <>
      <section className="headline-panel" aria-label="Result">
        <div>
          <p>
            <b>{place}</b>
            {side.field && `${place ? ' · ' : ''}${side.field}`}
          </p>
          <p className="headline-figure">
            {figure} {unit && <small>{unit}</small>}
          </p>
          {comparable && (
            <p className="small no-print">{`Expected ${approximate ? '≈ ' : ''}${showFigure(expected, 1)}%`}</p>
          )}
        </div>
        <dl className="headline-ranks">
          {players.map((player, slot) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two visitors can share a name, and the order never changes
            <div key={slot}>
              <dt>
                <PlayerName {...player} />
              </dt>
              <dd className="no-print">
                <Impact player={player} rated={rated} />
              </dd>
            </div>
          ))}
        </dl>
      </section>
      {players.some(({ approximate, impact }) => approximate && impact !== null) && (
        <p className="small muted no-print">{APPROXIMATE_NOTE}</p>
      )}
    </>
  );
}
