import type { ReactElement } from 'react';
import { showChange, showFigure } from '@/lib/core/display';

export function showPercent(percent: number | null): string {
  return percent === null ? '–' : `${showFigure(percent)}%`;
}

/** A gain or a loss, told by its sign as well as its colour. */
export function Change({ value, places = 2 }: { value: number | null; places?: number }): ReactElement {
  const text = showChange(value, places);
  return <span className={text.startsWith('+') ? 'good' : text.startsWith('−') ? 'bad' : undefined}>{text}</span>;
}

/** Marks a provisional rating. Tables that use it explain it underneath. */
export function ProvisionalMark(): ReactElement {
  return (
    <abbr className="muted" title="Provisional">
      {' P'}
    </abbr>
  );
}
