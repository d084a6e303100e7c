import type { ReactElement } from 'react';

/** Beside a figure in a table, to show its size at a glance. `share` is from 0 to 1. */
export function Bar({ share }: { share: number }): ReactElement {
  return (
    <svg className="chart series-1" style={{ height: 12, minWidth: 40 }} aria-hidden="true">
      <rect className="dot" width={`${(100 * share).toFixed(1)}%`} height={12} rx={3} />
    </svg>
  );
}
