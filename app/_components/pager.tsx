import type { ReactElement } from 'react';
import { Link } from './link';

interface PagerProps {
  page: number;
  /** Give this, or `more` where counting would be slow. */
  pages?: number;
  more?: boolean;
  href: (page: number) => string;
}

export function Pager({ page, pages, more = page < (pages ?? 0), href }: PagerProps): ReactElement | null {
  if (page <= 1 && !more) return null;
  return (
    <nav className="cluster" aria-label="Pages">
      {page > 1 && (
        <Link className="button" rel="prev" href={href(page - 1)}>
          Previous
        </Link>
      )}
      <span>{pages ? `Page ${page} of ${pages}` : `Page ${page}`}</span>
      {more && (
        <Link className="button" rel="next" href={href(page + 1)}>
          Next
        </Link>
      )}
    </nav>
  );
}
