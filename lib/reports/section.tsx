import type { ReactElement, ReactNode } from 'react';

type SectionProps = { title: string; look?: string; children: ReactNode };

/** A part of a page under its own heading. `look` adds classes to `.stack`, such as "card" or "tight". */
export function Section({ title, look, children }: SectionProps): ReactElement {
  return (
    <section className={look ? `section stack ${look}` : 'section stack'}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
