import type { ReactElement, ReactNode } from 'react';

/** In place of an empty list. The children say what to do next. */
export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactElement {
  return (
    <div className="empty stack tight">
      <strong>{title}</strong>
      {children}
    </div>
  );
}
