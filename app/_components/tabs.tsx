import type { ReactElement } from 'react';
import { Link } from './link';

interface TabsProps {
  label: string;
  items: readonly { href: string; label: string; current?: boolean }[];
}

export function Tabs({ label, items }: TabsProps): ReactElement {
  return (
    <nav aria-label={label}>
      <ul className="tabs">
        {items.map((item) => (
          <li key={item.href}>
            <Link href={item.href} scroll={false} aria-current={item.current ? 'page' : undefined}>
              {item.label}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
