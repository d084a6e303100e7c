import type { ReactElement } from 'react';
import { type NavItem, NavLinks } from './nav-links';

/** Says whose office the page is in, a club's or the centre's, with its menu. */
export function OfficeBar({ name, items }: { name: string; items: readonly NavItem[] }): ReactElement {
  return (
    <div className="office-bar">
      <strong>{name}</strong>
      <NavLinks label={name} items={items} />
    </div>
  );
}
