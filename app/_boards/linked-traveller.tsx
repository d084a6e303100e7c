import type { ReactElement, ReactNode } from 'react';
import { withQuery } from '@/app/_server/query';
import type { TravellerLine } from '@/lib/core/bridge/traveller';
import { type BoardPart, contractAt } from '@/lib/core/deals/board-parts';
import { remember } from '@/lib/core/remember';
import type { Direction } from '@/lib/core/results';
import { entryFinder, sideOf } from '@/lib/core/scoring/seating';
import type { Rescoring } from '@/lib/core/session/boards';
import { TravellerTable } from '@/lib/reports/travellers/traveller-table';
import { type BoardPageProps, boardHref, markedLines, markedSides } from './addresses';

interface LinkedTravellerProps extends BoardPageProps {
  position: number;
  part: BoardPart;
  rescoring: Rescoring;
  label: string;
  caption?: ReactNode;
  correctable?: boolean;
}

/** A traveller whose lines lead to scorecards, to Play it again and, for a director, to a correction. */
export function LinkedTraveller(props: LinkedTravellerProps): ReactElement {
  const { boards, path, position, part, correctable, ...table } = props;
  const { sides, session, travellers } = boards;
  const [find, marked] = [entryFinder(sides), markedSides(props)];
  const sections = remember(sides, 'sections', () => sides.some(({ section }) => section !== sides[0]?.section));

  const seated = (line: TravellerLine, direction: Direction): ReactNode => {
    const found = sideOf(line, direction, find);
    if (found.length === 0) return direction === 'NS' ? line.ns : line.ew;
    return found.map((side) => (
      <a
        key={side.position}
        className={marked.includes(side) ? 'seated marked' : 'seated'}
        href={withQuery(`${path}/scorecard`, { session, entry: side.position })}
      >
        <b>{sections ? `${side.section}:${side.number}` : side.number}</b> <span>{side.names}</span>
        {side.own && <span className="tag warn">You</span>}
      </a>
    ));
  };
  const actions = (line: TravellerLine): ReactNode => {
    const at = (travellers[position - 1]?.lines.indexOf(line) ?? 0) + 1;
    return (
      <>
        {part.deal && contractAt(line) && (
          <a className="tap" href={boardHref(props, position, '/play', { table: at })} rel="nofollow">
            Play
          </a>
        )}{' '}
        {correctable && (
          <a className="tap" href={withQuery(`${path}/travellers/correct`, { session, traveller: position, line: at })}>
            Correct
          </a>
        )}
      </>
    );
  };
  return (
    <TravellerTable
      {...table}
      {...part}
      seated={seated}
      marked={markedLines(props)}
      actions={part.deal || correctable ? actions : undefined}
    />
  );
}
