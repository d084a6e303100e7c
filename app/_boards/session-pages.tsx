import '@/styles/boards.css';
import { notFound, redirect } from 'next/navigation';
import type { ReactElement, ReactNode } from 'react';
import { PageHeader } from '@/app/_components/page-header';
import { PrintButton } from '@/app/_components/print-button';
import { ListPager, ListSearch } from '@/app/_public/long-lists';
import { withQuery } from '@/app/_server/query';
import { boardVulnerability, vulnerabilityName } from '@/lib/core/bridge/vulnerability';
import { boardParts } from '@/lib/core/deals/board-parts';
import { LongLists } from '@/lib/core/long-lists';
import { boardTitles, scoreBoards } from '@/lib/core/session/boards';
import { Empty } from '@/lib/reports/empty';
import { sessionTitle } from '@/lib/reports/travellers/result-cells';
import { Scorecard, SideTables } from '@/lib/reports/travellers/scorecard';
import { TravellerKey } from '@/lib/reports/travellers/traveller-table';
import { type BoardPageProps, boardHref } from './addresses';
import { BoardNumbers, BoardTabs, fitsOnePage, sectionsName } from './board-links';
import { LinkedTraveller } from './linked-traveller';

/** All of a session's travellers, and its scorecards, which the club and the public see alike. */

export function NoTravellers(): ReactElement {
  return (
    <Empty title="This session has no travellers">
      <p>They come with a USEBIO, ACBLscore or PBN file. A CARDS file or a spreadsheet holds only the totals.</p>
    </Empty>
  );
}

type FrameProps = BoardPageProps & { title: string; current: string; notice?: ReactNode; children: ReactNode };

function Frame({ title, current, notice, children, ...props }: FrameProps): ReactElement {
  const { boards, path } = props;
  const none = boards.travellers.length === 0;
  if (none && boards.deals.length > 0) redirect(boardHref(props, 1));
  return (
    <>
      <PageHeader
        title={title}
        lead={sessionTitle(boards)}
        back={{ href: withQuery(path, { session: boards.session > 1 ? boards.session : null }), label: 'The event' }}
      >
        <PrintButton />
      </PageHeader>
      {notice}
      <BoardTabs {...props} current={current} />
      {none ? <NoTravellers /> : children}
    </>
  );
}

type TravellersPageProps = BoardPageProps & { board?: string; notice?: ReactNode; correctable?: boolean };

export function TravellersPage({ board, notice, correctable, ...props }: TravellersPageProps): ReactElement {
  const { boards } = props;
  const { travellers } = boards;
  if (board) redirect(boardHref(props, travellers[Number(board) - 1] ? Number(board) : notFound()));
  if (!fitsOnePage(boards)) redirect(boardHref(props, 1));
  const [titles, rescoring] = [boardTitles(travellers), scoreBoards(boards)];
  const tables = travellers.flatMap(({ board }, index) =>
    boardParts(boards, index).map((part, _, parts) => ({
      part,
      position: index + 1,
      label: `${titles[index]}${parts.length > 1 ? `, ${sectionsName(part)}` : ''}`,
      vulnerable: vulnerabilityName(part.deal?.vulnerability ?? boardVulnerability(board)),
    })),
  );
  return (
    <Frame {...props} notice={notice} title="Travellers" current="travellers">
      <BoardNumbers {...props} />
      <TravellerKey parts={tables.map(({ part }) => part)} rescoring={rescoring} />
      {tables.map(({ vulnerable, ...table }) => (
        <LinkedTraveller
          key={table.label}
          {...{ ...props, ...table, rescoring, correctable }}
          caption={
            <>
              <a href={boardHref(props, table.position)}>{table.label}</a>{' '}
              <span className="muted small">· vulnerable: {vulnerable}</span>
            </>
          }
        />
      ))}
    </Frame>
  );
}

export function ScorecardPage(props: BoardPageProps): ReactElement {
  const { boards, path, entry, query = {} } = props;
  const { session } = boards;
  const side = entry ? (boards.sides.find(({ position }) => position === Number(entry)) ?? notFound()) : null;
  const paging = { lists: new LongLists([boards.sides.length], query), path: `${path}/scorecard`, keep: { session } };
  const sides = side ? [] : paging.lists.cut(boards.sides, ({ names }) => names);
  return (
    <Frame {...props} title={side ? `${side.label}: ${side.names}` : 'Scorecards'} current="scorecard">
      {side ? (
        <Scorecard boards={boards} side={side} boardHref={(position) => boardHref(props, position)} />
      ) : (
        <>
          <ListSearch {...paging} />
          <SideTables
            boards={boards}
            sides={sides}
            href={({ position }) => withQuery(paging.path, { session, entry: position })}
          />
          <ListPager {...paging} />
        </>
      )}
    </Frame>
  );
}
