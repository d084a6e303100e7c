import type { ReactElement, ReactNode } from 'react';
import { showChange } from '@/lib/core/display';
import { formatPlace } from '@/lib/core/scoring/places';
import { ratingEnds, showEnds } from '@/lib/core/stats/probably';
import { Change, GRADE_COLUMN, ProvisionalMark, toneOf } from '@/lib/reports/club/figures';
import { showRating } from '@/lib/reports/player/wording';
import type { TableRow } from '@/lib/services/ratings/ratings-table';
import type { SortableColumn } from '../_components/paged-table';

/** Over a year, a rating that has moved no more than half a grade is steady. */
const STEADY = 1;

function playerCell({ id, name, status }: TableRow): ReactElement {
  return (
    <>
      <a href={`/players/${id}`}>{name}</a>
      {status === 'provisional' && <ProvisionalMark />}
    </>
  );
}

const clubCell = ({ club }: TableRow): ReactNode =>
  club ? <a href={`/ratings?club=${club.slug}`}>{club.name}</a> : '';

function ratingCell(row: TableRow): ReactNode {
  if (row.rating !== null) return <b>{showRating(row)}</b>;
  return row.status === 'not-rated' ? 'Not yet' : showRating(row);
}

const changeCell = ({ rating, movement }: TableRow): ReactNode =>
  rating !== null && movement === null ? 'New' : <Change value={movement} />;

function trendCell({ trend }: TableRow): ReactNode {
  if (trend === null) return null;
  const tone = toneOf(trend, STEADY);
  return tone ? <span className={tone}>{`${trend > 0 ? '▲' : '▼'} ${showChange(trend, 1)}`}</span> : 'Steady';
}

export const RATING_COLUMNS: SortableColumn<TableRow>[] = [
  { heading: 'Rank', figure: true, cell: ({ rank, tied }) => formatPlace({ place: rank, tied }) },
  { heading: 'Player', rowHeader: true, sort: { id: 'name' }, cell: playerCell },
  { heading: 'Club', wideOnly: true, cell: clubCell },
  GRADE_COLUMN,
  { heading: 'Rating', figure: true, sort: { id: 'rating', descFirst: true }, cell: ratingCell },
  {
    heading: 'Probably',
    figure: true,
    className: 'widest-only',
    cell: ({ rating, sd }) => (rating === null || sd === null ? null : showEnds(ratingEnds({ rating, sd }))),
  },
  { heading: 'Change', figure: true, wideOnly: true, sort: { id: 'movement', descFirst: true }, cell: changeCell },
  { heading: 'Trend', figure: true, cell: trendCell },
  {
    heading: 'Sessions',
    figure: true,
    className: 'widest-only',
    sort: { id: 'sessions', descFirst: true },
    cell: (row) => row.sessions,
  },
];
