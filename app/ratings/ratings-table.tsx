'use client';

import { createColumnHelper, flexRender, getCoreRowModel, type Header, useReactTable } from '@tanstack/react-table';
import type { ReactElement } from 'react';
import { showFigure } from '@/lib/core/display';
import { Change, ProvisionalMark } from '@/lib/reports/club/figures';
import { marginOf } from '@/lib/reports/lists/margin';
import { TableScroll } from '@/lib/reports/table-scroll';
import type { PlayerRow } from '@/lib/services/site/player-rows';
import { Link } from '../_components/link';
import { showRating } from '../_public/wording';
import { withQuery } from '../_server/query';

const column = createColumnHelper<PlayerRow>();

const COLUMNS = [
  column.display({ id: 'rank', header: 'Rank', cell: ({ row }) => row.original.rank ?? '–' }),
  column.accessor('name', {
    header: 'Player',
    sortDescFirst: false,
    cell: ({ row: { original: player } }) => (
      <>
        <a href={`/players/${player.id}`}>{player.name}</a>
        {player.status === 'provisional' && <ProvisionalMark />}
      </>
    ),
  }),
  column.display({
    id: 'club',
    header: 'Club',
    cell: ({
      row: {
        original: { club },
      },
    }) => club && <a href={`/ratings?club=${club.slug}`}>{club.name}</a>,
  }),
  column.accessor('rating', {
    header: 'Rating',
    sortDescFirst: true,
    cell: ({ row: { original: player } }) =>
      player.rating === null ? showRating(player) : <b>{showRating(player)}</b>,
  }),
  column.display({
    id: 'margin',
    header: '±',
    cell: ({
      row: {
        original: { sd },
      },
    }) => showFigure(sd === null ? null : marginOf(sd), 1),
  }),
  column.accessor('movement', {
    header: 'Change',
    sortDescFirst: true,
    cell: ({
      row: {
        original: { rating, movement },
      },
    }) => (rating !== null && movement === null ? 'New' : <Change value={movement} />),
  }),
  column.accessor('sessions', { header: 'Sessions', sortDescFirst: true, cell: ({ getValue }) => getValue() ?? '–' }),
];

const CLASSES: Record<string, string> = {
  rank: 'num',
  club: 'wide-only',
  rating: 'num',
  margin: 'num wide-only',
  movement: 'num',
  sessions: 'num wide-only',
};

interface RatingsTableProps {
  rows: PlayerRow[];
  sort: string;
  descending: boolean;
  /** The search and the club, which a new sort keeps. */
  filters: Record<string, string | undefined>;
  ownId: string | null;
}

function Heading({
  header,
  filters,
}: { header: Header<PlayerRow, unknown> } & Pick<RatingsTableProps, 'filters'>): ReactElement {
  const { column } = header;
  const label = flexRender(column.columnDef.header, header.getContext());
  const sorted = column.getIsSorted();
  if (!column.getCanSort()) return <th className={CLASSES[column.id]}>{label}</th>;
  return (
    <th className={CLASSES[column.id]} aria-sort={sorted ? (sorted === 'asc' ? 'ascending' : 'descending') : undefined}>
      <Link
        className="nowrap"
        scroll={false}
        href={withQuery('/ratings', { ...filters, sort: column.id, order: column.getNextSortingOrder() || undefined })}
      >
        {label}
        {sorted && <span aria-hidden="true">{sorted === 'asc' ? '↑' : '↓'}</span>}
      </Link>
    </th>
  );
}

/** The server sorts, filters and pages. The state is the address, so each control is a link. */
export function RatingsTable({ rows, sort, descending, filters, ownId }: RatingsTableProps): ReactElement {
  const table = useReactTable({
    data: rows,
    columns: COLUMNS,
    getRowId: ({ id }) => id,
    getCoreRowModel: getCoreRowModel(),
    manualSorting: true,
    manualFiltering: true,
    manualPagination: true,
    enableSortingRemoval: false,
    state: { sorting: [{ id: sort, desc: descending }] },
  });
  return (
    <TableScroll label="Ratings">
      <table>
        <thead>
          <tr>
            {table.getFlatHeaders().map((header) => (
              <Heading key={header.id} header={header} filters={filters} />
            ))}
          </tr>
        </thead>
        <tbody>
          {table.getRowModel().rows.map((row) => (
            <tr key={row.id} className={row.id === ownId ? 'highlight' : undefined}>
              {row.getAllCells().map(({ id, column, getContext }) => {
                const content = flexRender(column.columnDef.cell, getContext());
                return column.id === 'name' ? (
                  <th key={id} scope="row">
                    {content}
                  </th>
                ) : (
                  <td key={id} className={CLASSES[column.id]}>
                    {content}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </TableScroll>
  );
}
