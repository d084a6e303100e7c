import type { ReactElement } from 'react';
import { showCount, showFigure, showShortDay } from '@/lib/core/display';
import { formatPlace } from '@/lib/core/scoring/places';
import { showWeekdays } from '@/lib/core/stats/weekdays';
import type { Competition } from '@/lib/services/tools/competitions';
import type { Standings } from '@/lib/services/tools/standings';
import { PlayerNames } from '../club/names';
import { Report } from '../report';
import { TableScroll } from '../table-scroll';

/** Best 6 of 10 · Pairs, on handicap · Monday · 5 Jan 2026 to 30 Mar 2026 */
export function describeRules({ best, outOf, entrants, scoring, weekdays, from, to }: Competition): string {
  return [
    outOf === null ? `Best ${showCount(best, 'score')}` : `Best ${best} of ${outOf}`,
    `${entrants === 'pairs' ? 'Pairs' : 'Players'}, ${scoring === 'handicap' ? 'on handicap' : 'scratch'}`,
    weekdays.length > 0 && showWeekdays(weekdays),
    `${showShortDay(from)} to ${showShortDay(to)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function StandingsTable({ competition, rows }: Standings): ReactElement {
  return (
    <TableScroll label="Standings">
      <table>
        <thead>
          <tr>
            <th scope="col">Place</th>
            <th scope="col">{competition.entrants === 'pairs' ? 'Pair' : 'Player'}</th>
            <th scope="col" className="num wide-only">
              Played
            </th>
            <th scope="col" className="num wide-only">
              Average
            </th>
            <th scope="col" className="num">
              Total
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.entrant}>
              <td>{formatPlace(row)}</td>
              <th scope="row">
                <PlayerNames players={row.players} />
                <div className="hint">
                  {row.scores
                    .map(({ score, counts }) => (counts ? showFigure(score) : `(${showFigure(score)})`))
                    .join(', ')}
                  {row.toPlay > 0 && ` · needs ${row.toPlay} more`}
                </div>
              </th>
              <td className="num wide-only">{row.scores.length}</td>
              <td className="num wide-only">{showFigure(row.average)}</td>
              <td className="num">
                <strong>{showFigure(row.total)}</strong>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </TableScroll>
  );
}

export function StandingsReport({ standings }: { standings: Standings }): ReactElement {
  const { club, competition, sessions, rows } = standings;
  const last = sessions.at(-1);
  return (
    <Report from={club} title={competition.name} details={describeRules(competition)}>
      {last ? (
        <p>
          After {showCount(sessions.length, 'session')}, up to {showShortDay(last.date)}. Scores in brackets don't
          count.
        </p>
      ) : (
        <p>No session has counted yet. Standings appear here as results are finalized.</p>
      )}
      {rows.length > 0 && <StandingsTable {...standings} />}
      {last && competition.scoring === 'handicap' && (
        <p className="small muted">
          Each score includes a handicap: the field's average rating on the day, less the entry's own. For a player with
          no rating to show, their average score over the past year stands in.
        </p>
      )}
    </Report>
  );
}
