import type { ReactElement } from 'react';
import { showCount } from '@/lib/core/display';
import type { Partnerships } from '@/lib/services/site/club-partnerships';
import { TableScroll } from '../table-scroll';
import { showPercent } from './figures';
import { PlayerNames } from './names';

export function PartnershipsTable({ rows, least }: Partnerships): ReactElement {
  if (rows.length === 0) return <p>No pair played {showCount(least, 'session')} together here in this period.</p>;
  return (
    <>
      <TableScroll label="Best partnerships">
        <table>
          <thead>
            <tr>
              <th className="num">Rank</th>
              <th>Pair</th>
              <th className="num">Average</th>
              <th className="num wide-only">Played</th>
              <th className="num wide-only">Best</th>
              <th className="num wide-only">Wins</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={`${row.rank} ${row.players.map(({ id, name }) => id ?? name)}`}>
                <td className="num">{row.rank}</td>
                <th scope="row">
                  <PlayerNames players={row.players} />
                </th>
                <td className="num">
                  <b>{showPercent(row.average)}</b>
                  <div className="small muted phone-only">{`${row.sessions} played`}</div>
                </td>
                <td className="num wide-only">{row.sessions}</td>
                <td className="num wide-only">{showPercent(row.best)}</td>
                <td className="num wide-only">{row.wins}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </TableScroll>
      <p className="small muted">
        Pairs who played at least {showCount(least, 'session')} together here. An average of only a few sessions is
        mostly luck.
      </p>
    </>
  );
}
