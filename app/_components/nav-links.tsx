'use client';

import { usePathname } from 'next/navigation';
import type { ReactElement } from 'react';
import { Link } from './link';

export interface NavItem {
  href: string;
  label: string;
  /** Other paths that belong under this item. */
  also?: readonly string[];
}

/** Marks the item whose path is the longest match for the page. */
export function NavLinks({ label, items }: { label: string; items: readonly NavItem[] }): ReactElement {
  const path = `${usePathname()}/`;
  const closeness = ({ href, also = [] }: NavItem): number =>
    Math.max(...[href, ...also].map((start) => (path.startsWith(`${start}/`) ? start.length : 0)));
  const best = Math.max(1, ...items.map(closeness));
  return (
    <nav aria-label={label}>
      <ul className="nav-links">
        {items.map((item) => (
          <li key={item.href}>
            <Link href={item.href} aria-current={closeness(item) === best ? 'true' : undefined}>
              {item.label}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
