import type { ReactElement } from 'react';
import { showDay, showFigure, showMonth } from '@/lib/core/display';
import type { Ladder, MostImproved } from '@/lib/services/site/club-ladder';
import { TableScroll } from '../table-scroll';
import { Change, ProvisionalMark, showPercent } from './figures';
import { PlayerName } from './names';

export function LadderTable({ rows, asOf }: Pick<Ladder, 'rows' | 'asOf'>): ReactElement {
  if (rows.length === 0 || asOf === null) {
    return <p>Nobody who played here in this period has a rating to show yet.</p>;
  }
  return (
    <>
      <TableScroll label="Ladder">
        <table>
          <thead>
            <tr>
              <th className="num">Rank</th>
              <th>Player</th>
              <th className="num">Rating</th>
              <th className="num">Change</th>
              <th className="num wide-only">Sessions here</th>
              <th className="num wide-only">Average here</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.id}>
                <td className="num">{row.rank}</td>
                <th scope="row">
                  <PlayerName {...row} />
                  {row.provisional && <ProvisionalMark />}
                </th>
                <td className="num">
                  <b>{showFigure(row.rating)}</b>
                </td>
                <td className="num">{row.movement === null ? 'New' : <Change value={row.movement} />}</td>
                <td className="num wide-only">{row.sessions}</td>
                <td className="num wide-only">{showPercent(row.average)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </TableScroll>
      <p className="small muted">
        Ratings at {showDay(asOf)}, with the change since the month before. P means provisional. Private and lapsed
        ratings are left out.
      </p>
    </>
  );
}

export function ImprovedTable({ rows, asOf }: MostImproved): ReactElement {
  if (rows.length === 0 || asOf === null) {
    return <p>No rating has risen in this period. It takes two monthly lists to tell, so try a longer one.</p>;
  }
  return (
    <>
      <TableScroll label="Most improved">
        <table>
          <thead>
            <tr>
              <th className="num">Rank</th>
              <th>Player</th>
              <th className="num">Gain</th>
              <th className="num wide-only">Was</th>
              <th className="num">Rating</th>
              <th className="wide-only">Since</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.id}>
                <td className="num">{row.rank}</td>
                <th scope="row">
                  <PlayerName {...row} />
                  {row.provisional && <ProvisionalMark />}
                </th>
                <td className="num">
                  <b>
                    <Change value={row.gain} />
                  </b>
                </td>
                <td className="num wide-only">{showFigure(row.before)}</td>
                <td className="num">{showFigure(row.rating)}</td>
                <td className="wide-only">{showMonth(row.since)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </TableScroll>
      <p className="small muted">
        Ratings at {showDay(asOf)}, against the start of the period or the player's first rating. P means provisional:
        such a rating moves quickly. Private and lapsed ratings are left out.
      </p>
    </>
  );
}
