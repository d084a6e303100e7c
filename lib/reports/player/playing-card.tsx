import { memoize } from 'es-toolkit/function';
import type { ReactElement } from 'react';
import { cardIndex, type Grade } from '@/lib/core/rating/grades';

/** A spade 20 wide and 23 high, from its tip. Every step is relative, so it can be drawn anywhere at any size. */
const SPADE =
  'c-3 5-10 8-10 14 0 5 6 6 8.6 2.5-0.2 3-1.2 5-3.1 6.5h9c-1.9-1.5-2.9-3.5-3.1-6.5 2.6 3.5 8.6 2.5 8.6-2.5 0-6-7-9-10-14z';

/** Centred on a point. A negative size stands it on its head. */
function spade(x: number, y: number, size: number): string {
  const steps = SPADE.replace(/-?[\d.]+/g, (step) => ` ${Number((Number(step) * size).toFixed(2))}`);
  return `M${x} ${(y - 11.5 * size).toFixed(1)}${steps}`;
}

/** For Two to Ten: the heights of the pips in each outer column, and of those down the middle. */
const PIPS: Record<number, [outer: number[], middle: number[]]> = {
  2: [[], [34, 106]],
  3: [[], [34, 70, 106]],
  4: [[34, 106], []],
  5: [[34, 106], [70]],
  6: [[34, 70, 106], []],
  7: [[34, 70, 106], [52]],
  8: [
    [34, 70, 106],
    [52, 88],
  ],
  9: [[31, 57, 83, 109], [70]],
  10: [
    [31, 57, 83, 109],
    [44, 96],
  ],
};

/** Jack, Queen and King are told apart by what they wear. */
const CROWNS: Record<number, string> = {
  11: 'M38 53l-2-12 8 5 6-10 6 10 8-5-2 12zM38 55h24v3H38z',
  12: 'M35 53l-4-15q7 7 10 6l1-11q4 8 8 8t8-8l1 11q3 1 10-6l-4 15zM35 55h30v3H35zM31 33.5a2 2 0 1 0 .1 0zM42 28.5a2 2 0 1 0 .1 0zM58 28.5a2 2 0 1 0 .1 0zM69 33.5a2 2 0 1 0 .1 0z',
  13: 'M34 53l-4-19 11 9 9-12 9 12 11-9-4 19zM34 55h32v3H34zM49 22h2v2.5h2.5v2H51V31h-2v-4.5h-2.5v-2H49z',
};

const CORNERS = spade(12, 29, 0.48) + spade(88, 111, -0.48);

const pipsOf = memoize((level: number): string => {
  const [outer, middle] = PIPS[level] ?? [];
  if (!outer || !middle) return level in CROWNS ? spade(50, 87, 2) : spade(50, 69, 2.1);
  const column = (x: number, heights: number[]): string[] => heights.map((y) => spade(x, y, y > 70 ? -0.84 : 0.84));
  return [...column(33, outer), ...column(50, middle), ...column(67, outer)].join('');
});

/** The grade as a card. Its name always stands beside it, so it is only a picture. */
export function PlayingCard({ grade }: { grade: Grade }): ReactElement {
  const [index, crown] = [cardIndex(grade), CROWNS[grade.level]];
  return (
    <svg className="grade-card" viewBox="0 0 100 140" aria-hidden="true">
      <rect className="face" x={0.5} y={0.5} width={99} height={139} rx={8} />
      {crown && <rect className="inset" x={23} y={17} width={54} height={106} rx={3} />}
      {crown && <path className="gilt" d={crown} />}
      {!crown && grade.level > 10 && <ellipse className="inset" cx={50} cy={70} rx={31} ry={39} />}
      <path d={CORNERS + pipsOf(grade.level)} />
      <text x={12} y={20}>
        {index}
      </text>
      <text x={12} y={20} transform="rotate(180 50 70)">
        {index}
      </text>
    </svg>
  );
}

const LATTICE = Array.from(
  { length: 7 * 9 },
  (_, at) => `M${17 + 11 * (at % 7)} ${12 + 13 * Math.floor(at / 7)}l4 6-4 6-4-6z`,
).join('');

/** For a grade that is yet to be turned over, or is not shown. */
export function CardBack(): ReactElement {
  return (
    <svg className="grade-card" viewBox="0 0 100 140" aria-hidden="true">
      <rect className="face" x={0.5} y={0.5} width={99} height={139} rx={8} />
      <rect className="reverse" x={7} y={7} width={86} height={126} rx={4} />
      <path className="lattice" d={LATTICE} />
    </svg>
  );
}
