import type { ReactElement } from 'react';
import type { Range } from '@/lib/services/ratings/rating-history';

const RANGES: { range: Range; label: string }[] = [
  { range: '6m', label: '6 months' },
  { range: '1y', label: 'Year' },
  { range: '3y', label: '3 years' },
  { range: 'all', label: 'All' },
];

/** Each link leads back to these tabs, so the reader keeps their place without a script. */
export function RangeTabs({ current, href }: { current: Range; href: (range: Range) => string }): ReactElement {
  return (
    <nav id="graph" className="small range-tabs" aria-label="Period of the graph">
      <ul className="tabs">
        {RANGES.map(({ range, label }) => (
          <li key={range}>
            <a href={`${href(range)}#graph`} aria-current={range === current ? 'page' : undefined}>
              {label}
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}
