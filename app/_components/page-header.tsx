import type { ReactElement, ReactNode } from 'react';
import { Link } from './link';

interface Back {
  href: string;
  label: string;
}

interface PageHeaderProps {
  title: ReactNode;
  /** A sentence under the title. */
  lead?: ReactNode;
  back?: Back;
  /** Buttons for the page as a whole. */
  children?: ReactNode;
}

export function BackLink({ href, label }: Back): ReactElement {
  return (
    <Link className="back-link" href={href}>
      <span aria-hidden="true">‹ </span>
      {label}
    </Link>
  );
}

export function PageHeader({ title, lead, back, children }: PageHeaderProps): ReactElement {
  return (
    <header className="page-header">
      <div className="stack tight">
        {back && <BackLink {...back} />}
        <h1>{title}</h1>
        {lead && <p className="lead">{lead}</p>}
      </div>
      {children && <div className="cluster no-print">{children}</div>}
    </header>
  );
}
