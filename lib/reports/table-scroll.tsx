import type { ReactElement, ReactNode } from 'react';

/** Goes round every table, so that a wide one scrolls by itself, by keyboard too. Labels differ within a page. */
export function TableScroll({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls has to take the focus
    <section className="table-scroll" aria-label={`Table: ${label}`} tabIndex={0}>
      {children}
    </section>
  );
}
