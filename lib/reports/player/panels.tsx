import type { ReactElement } from 'react';
import { showCount, showFigure, showMonth, showShortDay } from '@/lib/core/display';
import type { Form } from '@/lib/core/stats/form';
import type { Milestone } from '@/lib/core/stats/milestones';
import type { PlayerView } from '@/lib/services/players/player';
import { Section } from '../section';

const RUNS: Record<Form['run'], string> = { good: 'On a good run', steady: 'Steady', poor: 'A lean spell' };

const HALF_HEIGHT = 42;
/** The gap that fills half of the picture, unless one is larger. */
const USUAL_REACH = 10;

export function FormPanel({ form: { gaps, above, difference, run } }: { form: Form }): ReactElement {
  const scale = HALF_HEIGHT / Math.max(USUAL_REACH, ...gaps.map(Math.abs));
  const bars = (up: boolean): string =>
    gaps
      .map((gap, index) =>
        gap > 0 === up
          ? `M${10 * index + 2} 0h6v${(up ? -1 : 1) * Math.max(1, Math.round(Math.abs(gap) * scale))}h-6z`
          : '',
      )
      .join('');
  const size = showFigure(Math.abs(difference), 1);
  const average = size === '0.0' ? 'just as expected' : `${size} ${difference > 0 ? 'above' : 'below'}`;
  return (
    <Section title="Recent form" look="card tight">
      <p>
        <b>{`${RUNS[run]}. `}</b>
        {`Beat the expected score in ${above} of the last ${gaps.length}, and averaged ${average}.`}
      </p>
      <svg
        className="chart series-1"
        style={{ height: 2 * HALF_HEIGHT }}
        viewBox={`0 ${-HALF_HEIGHT} ${10 * gaps.length} ${2 * HALF_HEIGHT}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <path className="dot" d={bars(true)} />
        <path className="dot muted" d={bars(false)} opacity={0.6} />
        <path className="axis" d={`M0 0h${10 * gaps.length}`} />
      </svg>
      <p className="small muted">Each bar is a score above or below what was expected, the latest on the right.</p>
    </Section>
  );
}

export function MilestonesPanel({ milestones }: { milestones: readonly Milestone[] }): ReactElement {
  return (
    <Section title="Milestones" look="card tight">
      <ul className="plain-list panel-lines">
        {milestones.map(({ title, date, listed }) => (
          <li key={title}>
            {title}
            <span className="small muted">{listed ? showMonth(date) : showShortDay(date)}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function PartnersPanel({ view, path }: { view: PlayerView; path: string }): ReactElement {
  return (
    <Section title="Partners" look="card tight">
      <ul className="plain-list panel-lines">
        {view.partners.map(({ id, name, sessions, average }) => (
          <li key={id}>
            <a href={`/players/${view.player.id}/with/${id}`}>{`With ${name}`}</a>
            <span className="small muted">{`${showFigure(average, 1)}% in ${showCount(sessions, 'session')}`}</span>
          </li>
        ))}
      </ul>
      <a className="no-print" href={`${path}/partners`}>
        All partners
      </a>
    </Section>
  );
}
