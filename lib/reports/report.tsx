import type { ReactElement, ReactNode } from 'react';

interface ReportProps {
  /** Whose report it is: a club or the federation. */
  from: string;
  title: string;
  details?: ReactNode;
  /** Such as "Draft". */
  stamp?: string;
  children: ReactNode;
}

/** The heading that every report shares. It holds the page's h1. */
export function Report({ from, title, details, stamp, children }: ReportProps): ReactElement {
  return (
    <article className="report stack">
      <header className="report-head">
        <div className="stack tight">
          <p className="report-club">{from}</p>
          <h1>{title}</h1>
          {details && <p>{details}</p>}
        </div>
        {stamp && <p className="report-stamp">{stamp}</p>}
      </header>
      {children}
    </article>
  );
}
