import type { ReactElement } from 'react';
import { showFigure, showMonth, showShortDay } from '@/lib/core/display';
import { weekdayName } from '@/lib/core/stats/weekdays';
import type { Attendance, Turnout } from '@/lib/services/club-tables/attendance';
import { Bar } from '../charts/bar';
import { Stats } from '../labelled-values';
import { Table } from '../table';
import { PlayerName } from './names';

const perSession = ({ tables, sessions }: Turnout): number => tables / sessions;

function TurnoutTable({ by, rows }: { by: string; rows: readonly (Turnout & { label: string })[] }): ReactElement {
  const most = Math.max(...rows.map(perSession));
  const bar = (row: Turnout): ReactElement => <Bar share={perSession(row) / most} />;
  return (
    <section className="stack">
      <h2>By {by.toLowerCase()}</h2>
      <Table
        label={`Attendance by ${by.toLowerCase()}`}
        className="dense"
        rows={rows}
        columns={[
          { heading: by, rowHeader: true, cell: (row) => row.label },
          { heading: 'Sessions', figure: true, cell: (row) => row.sessions },
          { heading: 'Players', figure: true, cell: (row) => row.players },
          { heading: 'Average tables', figure: true, cell: (row) => showFigure(perSession(row), 1) },
          { heading: 'Tables as a bar', hideHeading: true, wideOnly: true, width: '30%', cell: bar },
        ]}
      />
    </section>
  );
}

export function AttendanceTables({ total, months, weekdays, regulars }: Attendance): ReactElement {
  if (total.sessions === 0) return <p>No sessions were finalized in this period.</p>;
  return (
    <>
      <Stats
        values={{
          Sessions: total.sessions,
          'Average tables': showFigure(perSession(total), 1),
          Players: total.players,
        }}
      />
      <TurnoutTable by="Month" rows={months.map((row) => ({ ...row, label: showMonth(row.month) }))} />
      <TurnoutTable by="Day" rows={weekdays.map((row) => ({ ...row, label: weekdayName(row.weekday) }))} />
      <section className="stack">
        <h2>Who came most often</h2>
        <Table
          label="Regular players"
          rows={regulars}
          columns={[
            { heading: 'Player', rowHeader: true, cell: (row) => <PlayerName {...row} /> },
            { heading: 'Sessions', figure: true, cell: (row) => row.sessions },
            { heading: 'Last played', figure: true, cell: (row) => showShortDay(row.last) },
          ]}
        />
      </section>
    </>
  );
}
