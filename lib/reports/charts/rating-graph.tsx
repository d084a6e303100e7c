import { scaleLinear } from 'd3-scale';
import type { ReactElement } from 'react';
import { addMonths, monthOf } from '@/lib/core/calendar';
import { showFigure, showMonth } from '@/lib/core/display';
import { marginOf } from '@/lib/reports/lists/margin';

export interface GraphSeries {
  name: string;
  /** Oldest first. A null rating breaks the line. */
  points: readonly { asOf: string; rating: number | null; sd: number | null }[];
}

interface Point {
  asOf: string;
  rating: number;
  margin: number;
}

const HEIGHT = 250;
const PLOT = { top: 10, bottom: HEIGHT - 30 };
const MOST_DATE_LABELS = 4;
const KEEP_WIDTH = 'non-scaling-stroke';

function runsOf({ points }: GraphSeries): Point[][] {
  const runs: Point[][] = [[]];
  for (const { asOf, rating, sd } of points) {
    if (rating === null) runs.push([]);
    else runs.at(-1)?.push({ asOf, rating, margin: marginOf(sd ?? 0) });
  }
  return runs.filter((run) => run.length > 0);
}

/** Round months or years, few enough to fit across a phone. */
function dateTicks(from: string, to: string): { day: string; label: string }[] {
  const months: string[] = [];
  for (let month = addMonths(monthOf(from), 1); `${month}-01` <= to; month = addMonths(month, 1)) months.push(month);
  const step = [1, 2, 3, 6, 12, 24, 60, 120].find((each) => months.length / each <= MOST_DATE_LABELS) ?? 240;
  return months
    .filter((month) => (Number(month.slice(0, 4)) * 12 + Number(month.slice(5)) - 1) % step === 0)
    .map((month) => ({
      day: `${month}-01`,
      label: month.endsWith('-01') ? month.slice(0, 4) : showMonth(month).slice(0, 3),
    }));
}

function describe(name: string, points: readonly Point[]): string {
  const at = (point?: Point): string => (point ? `${showFigure(point.rating)} in ${showMonth(point.asOf)}` : '');
  return points.length > 1 ? `${name}: from ${at(points[0])} to ${at(points.at(-1))}.` : `${name}: ${at(points[0])}.`;
}

/**
 * Across is in percentages and only the lines are stretched, so that the type keeps its size on a phone, a desktop and
 * paper. One player gets the uncertainty band; several would bury each other's lines.
 */
export function RatingGraph({ series }: { series: readonly GraphSeries[] }): ReactElement | null {
  const lines = series.map((each, index) => ({ name: each.name, look: `series-${index + 1}`, runs: runsOf(each) }));
  const drawn = lines.filter(({ runs }) => runs.length > 0);
  const all = drawn.flatMap(({ runs }) => runs.flat());
  const days = all.map(({ asOf }) => asOf).sort();
  const [from, to] = [days[0], days.at(-1)];
  if (!from || !to) return null;

  const banded = series.length === 1;
  const reach = ({ margin }: Point): number => (banded ? margin : 1);
  const y = scaleLinear()
    .domain([Math.min(...all.map((p) => p.rating - reach(p))), Math.max(...all.map((p) => p.rating + reach(p)))])
    .range([PLOT.bottom, PLOT.top])
    .nice(4);
  const across = scaleLinear([Date.parse(from), Date.parse(to)], [0, 100]);
  const x = (day: string): string => across(Date.parse(day)).toFixed(2);
  const path = (run: readonly Point[], side = 0): string =>
    run.map((point) => `${x(point.asOf)},${y(point.rating + side * point.margin).toFixed(1)}`).join(' ');

  return (
    <svg
      className="chart"
      style={{ height: HEIGHT, width: 'calc(100% - 2.7rem)', marginLeft: '1.7rem' }}
      role="img"
      aria-label={`Graph of ratings. ${drawn.map(({ name, runs }) => describe(name, runs.flat())).join(' ')}`}
    >
      {y
        .ticks(4)
        .filter(Number.isInteger)
        .map((tick) => (
          <g key={tick} transform={`translate(0 ${y(tick).toFixed(1)})`}>
            <line className={tick === 50 ? 'guide' : 'gridline'} x2="100%" />
            <text className="small" x={-8} dy="0.33em" textAnchor="end">
              {tick}
            </text>
          </g>
        ))}
      {dateTicks(from, to).map(({ day, label }) => (
        <g key={day}>
          <line className="axis" x1={`${x(day)}%`} x2={`${x(day)}%`} y1={PLOT.bottom} y2={PLOT.bottom + 6} />
          <text className="small" x={`${x(day)}%`} y={HEIGHT - 4} textAnchor="middle">
            {label}
          </text>
        </g>
      ))}
      <line className="axis" x2="100%" y1={PLOT.bottom} y2={PLOT.bottom} />
      {drawn.map(({ look, runs }) => (
        <g key={look} className={look}>
          <svg viewBox={`0 0 100 ${HEIGHT}`} preserveAspectRatio="none" overflow="visible" aria-hidden="true">
            {runs.map((run) => (
              <g key={run[0]?.asOf}>
                {banded && <polygon className="band" points={`${path(run, 1)} ${path(run.toReversed(), -1)}`} />}
                <polyline className="line" points={path(run)} vectorEffect={KEEP_WIDTH} />
              </g>
            ))}
          </svg>
          {runs
            .flatMap((run) => run.slice(-1))
            .map(({ asOf, rating }) => (
              <circle key={asOf} className="dot" cx={`${x(asOf)}%`} cy={y(rating).toFixed(1)} r={5} />
            ))}
        </g>
      ))}
    </svg>
  );
}

/** The stroke of the series at `index`, for a key. */
export function SeriesMark({ index }: { index: number }): ReactElement {
  return (
    <svg className="chart" style={{ width: 40, height: 10, flex: 'none' }} aria-hidden="true">
      <line className={`line series-${index + 1}`} x2={40} y1={5} y2={5} />
    </svg>
  );
}
