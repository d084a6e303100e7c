import type { ReactElement, ReactNode } from 'react';
import { showCount, showDay, showFigure } from '@/lib/core/display';
import type { Masterpoints } from '@/lib/core/results';
import type { MasterpointTotals } from '@/lib/services/masterpoints/totals';
import { Report } from '../report';
import { TableScroll } from '../table-scroll';

const COLOURS = { gold: 'Gold', red: 'Red', green: 'Green' } as const;

interface PointsTableProps<Row> {
  label: string;
  heading: string;
  rows: readonly Row[];
  name: (row: Row) => ReactNode;
}

/** A colour that nobody won has no column. */
export function PointsTable<Row extends Masterpoints>({
  label,
  heading,
  rows,
  name,
}: PointsTableProps<Row>): ReactElement {
  const sum = (colour: keyof Masterpoints): number => rows.reduce((total, row) => total + row[colour], 0);
  const all = { gold: sum('gold'), red: sum('red'), green: sum('green') };
  const colours = (['gold', 'red', 'green'] as const).filter((colour) => all[colour] > 0);
  const cells = (points: Masterpoints): ReactElement => (
    <>
      {colours.map((colour) => (
        <td key={colour} className="num">
          {showFigure(points[colour] / 100 || null)}
        </td>
      ))}
      {colours.length > 1 && (
        <td className="num">
          <b>{showFigure((points.gold + points.red + points.green) / 100)}</b>
        </td>
      )}
    </>
  );
  return (
    <TableScroll label={label}>
      <table className="dense">
        <thead>
          <tr>
            <th scope="col">{heading}</th>
            {colours.map((colour) => (
              <th key={colour} scope="col" className="num">
                {COLOURS[colour]}
              </th>
            ))}
            {colours.length > 1 && (
              <th scope="col" className="num">
                Total
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {[...rows.entries()].map(([position, row]) => (
            <tr key={position}>
              <td>{name(row)}</td>
              {cells(row)}
            </tr>
          ))}
          <tr>
            <th scope="row">
              <b>In all</b>
            </th>
            {cells(all)}
          </tr>
        </tbody>
      </table>
    </TableScroll>
  );
}

export function periodTitle({ from, to }: MasterpointTotals): string {
  return `${showDay(from)} to ${showDay(to)}`;
}

export function MasterpointsReport({ totals }: { totals: MasterpointTotals }): ReactElement {
  const { clubName, winners, events } = totals;
  return (
    <Report
      from={clubName}
      title="Masterpoints"
      details={`${periodTitle(totals)}, from ${showCount(events.length, 'event')}`}
    >
      {winners.length === 0 ? (
        <p>No finalized results file awarded any in this period.</p>
      ) : (
        <PointsTable
          label="Masterpoints by player"
          heading="Player"
          rows={winners}
          name={({ name, nationalNumber }) => (
            <>
              {name} <span className="muted small">{nationalNumber ?? 'no number'}</span>
            </>
          )}
        />
      )}
    </Report>
  );
}
