import { PageHeader } from '@/app/_components/page-header';
import { Pager } from '@/app/_components/pager';
import { Tabs } from '@/app/_components/tabs';
import { BoardLine, boardHref } from '@/app/_evening/board-line';
import { PART_NAMES } from '@/app/_evening/wording';
import { withQuery } from '@/app/_server/query';
import { showCount, showShortDay } from '@/lib/core/display';
import { partsBySeat, whoPlayed } from '@/lib/core/evening/seats';
import { viewBoardsBehind } from '@/lib/services/evenings/over-time';
import { ownPageHandler } from '../../own-player';

export const metadata = { title: 'The boards behind a figure' };

const ORDERS = { worst: 'Worst first', best: 'Best first', latest: 'Latest first' };

export default ownPageHandler(async ({ ctx, query }) => {
  const { title, rows, total, page, pages, ...choice } = await viewBoardsBehind(ctx, query);
  const { by, period, group, part } = choice;
  const href = (change: object): string => withQuery('/me/card-play/boards', { ...choice, ...change });
  return (
    <>
      <PageHeader
        title={part ? PART_NAMES[part] : title}
        lead={part ? `${title}: ${showCount(total, 'board')} with this part` : showCount(total, 'board')}
        back={{ href: withQuery('/me/card-play', { by, period }), label: 'My play over time' }}
      />
      <Tabs
        label="Order"
        items={Object.entries(ORDERS).map(([order, label]) => ({
          href: href({ order }),
          label,
          current: order === choice.order,
        }))}
      />
      {total > 0 && (
        <ol className="card plain-list ruled">
          {rows.map((row) => {
            const { eventId, session, side, board } = row;
            return (
              <BoardLine
                key={`${eventId} ${session} ${side.position} ${board.traveller} ${board.direction}`}
                board={board}
                unit={row.unit}
                title={`Board ${board.board}`}
                href={boardHref(row, side.position, board)}
                parts={partsBySeat(board, row.seat)}
                who={whoPlayed(board, row.seat)}
              >
                <p>
                  <a href={withQuery(`/events/${eventId}/evening`, { session, entry: side.position })}>
                    {`${row.eventName}, ${showShortDay(row.date)}`}
                  </a>
                  {group === 'peers' && ` · ${side.names}`}
                </p>
              </BoardLine>
            );
          })}
        </ol>
      )}
      <Pager page={page} pages={pages} href={(page) => href({ page })} />
    </>
  );
});
