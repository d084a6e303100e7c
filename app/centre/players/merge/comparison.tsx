import type { ReactElement } from 'react';
import { fullName, showFigure, showShortDay } from '@/lib/core/display';
import { TableScroll } from '@/lib/reports/table-scroll';
import type { previewMerge } from '@/lib/services/people/preview-merge';

type Preview = Awaited<ReturnType<typeof previewMerge>>;
type Side = Preview['after'] & { rating?: number | null };

const day = (value: string | null): string => (value ? showShortDay(value) : '–');

const ROWS: Record<string, (side: Side) => string> = {
  Name: fullName,
  Number: ({ nationalNumber }) => nationalNumber ?? '–',
  'Home club': ({ homeClub }) => homeClub ?? '–',
  'Member of': ({ clubs }) => clubs.join(', ') || '–',
  'Paid to': ({ paidTo }) => day(paidTo),
  Sessions: ({ sessions }) => String(sessions),
  'Last played': ({ lastPlayed }) => day(lastPlayed),
  Rating: ({ rating }) => (rating === undefined ? 'Afresh on the next list' : showFigure(rating)),
  Login: ({ hasLogin }) => (hasLogin ? 'Yes' : 'No'),
};

export function Comparison({ preview: { survivor, merged, after } }: { preview: Preview }): ReactElement {
  return (
    <TableScroll label="The two records, and the merged one">
      <table>
        <thead>
          <tr>
            <th scope="col">
              <span className="visually-hidden">Detail</span>
            </th>
            <th scope="col">Record to keep</th>
            <th scope="col">Other record</th>
            <th scope="col">After the merge</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(ROWS).map(([label, show]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{show(survivor)}</td>
              <td>{show(merged)}</td>
              <td>
                <strong>{show(after)}</strong>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </TableScroll>
  );
}
