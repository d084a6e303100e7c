import { withQuery } from '@/app/_server/query';
import type { TravellerLine } from '@/lib/core/bridge/traveller';
import type { ListQuery } from '@/lib/core/long-lists';
import { remember } from '@/lib/core/remember';
import { DIRECTIONS } from '@/lib/core/results';
import { entryFinder, sideOf } from '@/lib/core/scoring/seating';
import type { Side } from '@/lib/core/session/boards';
import type { SessionBoards } from '@/lib/services/travellers/view';

export interface BoardPageProps {
  boards: SessionBoards;
  /** The address of the event's page, which these pages' addresses begin with. */
  path: string;
  /** True on the club's own pages, which also link to the IMP analysis. */
  office?: boolean;
  /** From the address: the position of the entry to mark, in place of the reader's own. */
  entry?: string;
  /** For a very large session's pages. */
  query?: ListQuery;
}

type Query = Parameters<typeof withQuery>[1];

/** `position` counts the boards from 1. The marked entry stays marked from page to page. */
export function boardHref(
  { boards, path, entry }: BoardPageProps,
  position: number,
  below = '',
  more: Query = {},
): string {
  return withQuery(`${path}/boards/${position}${below}`, { session: boards.session, entry, ...more });
}

export function markedSides({ boards: { sides }, entry }: BoardPageProps): Side[] {
  const find = (): Side[] => {
    const named = entry ? sides.filter(({ position }) => position === Number(entry)) : [];
    return named.length > 0 ? named : sides.filter(({ own }) => own);
  };
  return remember(sides, 'marked', find, entry);
}

export function markedLines(props: BoardPageProps): (line: TravellerLine) => boolean {
  const [find, marked] = [entryFinder(props.boards.sides), markedSides(props)];
  return (line) =>
    marked.length > 0 && DIRECTIONS.some((way) => sideOf(line, way, find).some((side) => marked.includes(side)));
}
