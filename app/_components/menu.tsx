import type { ReactElement } from 'react';
import { Link } from './link';

export interface MenuItem {
  href: string;
  label: string;
  hint: string;
}

/** Large cards that each lead to one task. */
export function Menu({ items }: { items: readonly MenuItem[] }): ReactElement {
  return (
    <ul className="menu grid plain-list">
      {items.map(({ href, label, hint }) => (
        <li key={href} className="card stack tight">
          <Link href={href}>{label}</Link>
          <span className="muted">{hint}</span>
        </li>
      ))}
    </ul>
  );
}
