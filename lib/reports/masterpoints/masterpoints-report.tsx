import type { ReactElement, ReactNode } from 'react';
import { capitalized, showCount, showDay } from '@/lib/core/display';
import { showTotal, totalOf } from '@/lib/core/masterpoints/scheme';
import { type Awards, addAwards, type Colour, coloursIn, showAmount, wonIn } from '@/lib/core/session/awards';
import type { MasterpointTotals } from '@/lib/services/masterpoints/totals';
import { Report } from '../report';
import { type Column, type Columns, Table } from '../table';

interface PointsTableProps<Row> {
  label: string;
  heading: string;
  rows: readonly Row[];
  /** One page of a very long list. The sums are still those of all the rows. */
  shown?: readonly Row[];
  colours: readonly Colour[];
  name: (row: Row) => ReactNode;
}

/** A column for each colour that anybody won, with its sum at the foot. */
export function colourColumns<Row extends { awards: Awards }>(
  rows: readonly Row[],
  colours: readonly Colour[],
): Column<Row>[] {
  const all = addAwards(rows.map(({ awards }) => awards));
  return coloursIn([all], colours).map((colour) => ({
    heading: capitalized(colour.name),
    figure: true,
    cell: ({ awards }) => (wonIn(awards, colour.name) ? showAmount(wonIn(awards, colour.name), colour) : null),
    footer: showAmount(wonIn(all, colour.name), colour),
  }));
}

export function PointsTable<Row extends { awards: Awards }>(props: PointsTableProps<Row>): ReactElement {
  const { label, heading, rows, shown = rows, colours, name } = props;
  const total = ({ awards }: { awards: Awards }): string => showTotal(totalOf(awards, colours), colours);
  const won = colourColumns(rows, colours);
  const footer = total({ awards: addAwards(rows.map(({ awards }) => awards)) });
  const columns: Columns<Row> = [
    { heading, rowHeader: true, cell: name, footer: 'In all' },
    ...won,
    won.length > 1 && { heading: 'Total', figure: true, bold: true, cell: total, footer },
  ];
  return <Table label={label} className="dense" rows={shown} columns={columns} />;
}

export function periodTitle({ from, to }: MasterpointTotals): string {
  return `${showDay(from)} to ${showDay(to)}`;
}

export function MasterpointsReport({
  totals,
  shown,
}: {
  totals: MasterpointTotals;
  shown: MasterpointTotals['winners'];
}): ReactElement {
  const { clubName, winners, events, colours } = totals;
  return (
    <Report
      from={clubName}
      title="Masterpoints"
      details={`${periodTitle(totals)}, from ${showCount(events.length, 'event')}`}
    >
      {winners.length === 0 ? (
        <p>No finalized session awarded any in this period.</p>
      ) : (
        <PointsTable
          label="Masterpoints by player"
          heading="Player"
          rows={winners}
          shown={shown}
          colours={colours}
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
