import type { ReactElement } from 'react';
import { showFigure, showMonth, showShortDay } from '@/lib/core/display';
import { weekdayName } from '@/lib/core/stats/weekdays';
import type { Attendance, Turnout } from '@/lib/services/site/club-attendance';
import { Bar } from '../charts/bar';
import { TableScroll } from '../table-scroll';
import { PlayerName } from './names';

const perSession = ({ tables, sessions }: Turnout): number => tables / sessions;

function TurnoutTable({ by, rows }: { by: string; rows: readonly (Turnout & { label: string })[] }): ReactElement {
  const most = Math.max(...rows.map(perSession));
  return (
    <section className="stack">
      <h2>By {by.toLowerCase()}</h2>
      <TableScroll label={`Attendance by ${by.toLowerCase()}`}>
        <table>
          <thead>
            <tr>
              <th>{by}</th>
              <th className="num">Sessions</th>
              <th className="num">Players</th>
              <th className="num">Average tables</th>
              <th className="wide-only">
                <span className="visually-hidden">Tables as a bar</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.label}>
                <th scope="row">{row.label}</th>
                <td className="num">{row.sessions}</td>
                <td className="num">{row.players}</td>
                <td className="num">{showFigure(perSession(row), 1)}</td>
                <td className="wide-only" width="30%">
                  <Bar share={perSession(row) / most} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </TableScroll>
    </section>
  );
}

export function AttendanceTables({ total, months, weekdays, regulars }: Attendance): ReactElement {
  if (total.sessions === 0) return <p>No sessions were finalized in this period.</p>;
  return (
    <>
      <dl className="stats">
        <div>
          <dt>Sessions</dt>
          <dd>{total.sessions}</dd>
        </div>
        <div>
          <dt>Average tables</dt>
          <dd>{showFigure(perSession(total), 1)}</dd>
        </div>
        <div>
          <dt>Players</dt>
          <dd>{total.players}</dd>
        </div>
      </dl>
      <TurnoutTable by="Month" rows={months.map((row) => ({ ...row, label: showMonth(row.month) }))} />
      <TurnoutTable by="Day" rows={weekdays.map((row) => ({ ...row, label: weekdayName(row.weekday) }))} />
      <section className="stack">
        <h2>Who came most often</h2>
        <TableScroll label="Regular players">
          <table>
            <thead>
              <tr>
                <th>Player</th>
                <th className="num">Sessions</th>
                <th className="num">Last played</th>
              </tr>
            </thead>
            <tbody>
              {regulars.map((row) => (
                <tr key={row.id}>
                  <th scope="row">
                    <PlayerName {...row} />
                  </th>
                  <td className="num">{row.sessions}</td>
                  <td className="num">{showShortDay(row.last)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </TableScroll>
      </section>
    </>
  );
}
