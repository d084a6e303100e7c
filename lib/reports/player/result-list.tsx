import type { ReactElement } from 'react';
import { showFigure, showOrdinal, showShortDay } from '@/lib/core/display';
import { showAwards } from '@/lib/core/session/awards';
import { isRatedApart, showResult } from '@/lib/core/session/show-result';
import type { PlayerResult } from '@/lib/services/results/player-results';
import { Change, showPercent } from '../club/figures';
import { PlayerNames } from '../club/names';
import { APPROXIMATE_NOTE } from './wording';

function Result({ result, latest }: { result: PlayerResult; latest?: boolean }): ReactElement {
  const { place, expected, impact, session } = result;
  const won = result.masterpoints;
  const about = result.approximate ? '≈ ' : '';
  return (
    <li>
      <div>
        <a href={`/events/${result.eventId}${session > 1 ? `#session-${session}` : ''}`}>
          <b>{session > 1 ? `${result.event}, session ${session}` : result.event}</b>
        </a>
        <div className="small muted">{`${showShortDay(result.date)} · ${result.club.name}`}</div>
        {result.companions.length > 0 && (
          <div className="small">
            With <PlayerNames players={result.companions} />
          </div>
        )}
        {result.hasTravellers && (
          <div className="no-print">
            <a
              className={latest ? `button primary small to-evening` : 'small'}
              href={`/events/${result.eventId}/evening?session=${session}&player=${result.personId}`}
            >
              Board by board
            </a>
          </div>
        )}
        {won && <div className="small">Masterpoints: {showAwards(won.awards, won.colours)}</div>}
      </div>
      <div>
        <b className="nowrap">{showResult(result.result)}</b>
        {place !== null && (
          <div className="small">{`${showOrdinal(place)}${result.tied ? '=' : ''} of ${result.fieldSize}`}</div>
        )}
        <div className="small muted">
          {result.rated && isRatedApart(result.result, result.percent) && (
            <div>Rated on {showPercent(result.percent)}</div>
          )}
          {expected !== null && `Expected ${about}${showFigure(expected, 1)}`}
        </div>
        {!result.rated && <div className="small muted">Not rated</div>}
        {result.rated && impact !== null && (
          <div className="small">
            {`Impact ${about}`}
            <b>
              <Change value={impact} />
            </b>
          </div>
        )}
        {result.rated && expected === null && result.approximate && <div className="small muted">Rating hidden</div>}
      </div>
    </li>
  );
}

export function ResultList({ results, latest }: { results: readonly PlayerResult[]; latest?: boolean }): ReactElement {
  return (
    <ol className="card plain-list ruled split-rows result-rows">
      {results.map((result) => (
        <Result key={result.entryId} result={result} latest={latest} />
      ))}
    </ol>
  );
}

export function ResultNotes({ results }: { results: readonly PlayerResult[] }): ReactElement | null {
  if (results.every(({ impact, approximate }) => impact === null && !approximate)) return null;
  return (
    <p className="small muted">
      Beat your expected score and you go up. The impact says by how much.{' '}
      {results.some(({ approximate }) => approximate) && APPROXIMATE_NOTE}
    </p>
  );
}
