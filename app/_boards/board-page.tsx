import '@/styles/boards.css';
import '@/styles/deals.css';
import { sumBy } from 'es-toolkit';
import { notFound } from 'next/navigation';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { ButtonLink } from '@/app/_components/link';
import { Note } from '@/app/_components/notice';
import { PageHeader } from '@/app/_components/page-header';
import { PrintButton } from '@/app/_components/print-button';
import { ListPager, ListSearch } from '@/app/_public/long-lists';
import { currentFederation } from '@/app/_server/call-service';
import { withQuery } from '@/app/_server/query';
import { formatContract } from '@/lib/core/bridge/contract';
import { boardDealer } from '@/lib/core/bridge/deal';
import { seatName } from '@/lib/core/bridge/seat';
import { boardVulnerability, vulnerabilityName } from '@/lib/core/bridge/vulnerability';
import { type BoardPart, boardParts, boardsShown } from '@/lib/core/deals/board-parts';
import { showFigure, showMoment } from '@/lib/core/display';
import { LongLists } from '@/lib/core/long-lists';
import { remember } from '@/lib/core/remember';
import { DIRECTIONS } from '@/lib/core/results';
import { scorecards } from '@/lib/core/scoring/scorecard';
import { entryFinder, sideOf } from '@/lib/core/scoring/seating';
import {
  type Boards,
  boardTitles,
  pointsName,
  type Rescoring,
  type Side,
  scoreBoards,
} from '@/lib/core/session/boards';
import { DIRECTION_NAMES } from '@/lib/core/session/labels';
import { DealDiagram } from '@/lib/reports/deals/deal-diagram';
import { MakeableContracts } from '@/lib/reports/deals/makeable';
import { ContractOf, sessionTitle, showPoints, showScore } from '@/lib/reports/travellers/result-cells';
import { bestFirst, TravellerKey } from '@/lib/reports/travellers/traveller-table';
import { type BoardPageProps, boardHref, markedLines, markedSides } from './addresses';
import { BoardNumbers, BoardTabs, sectionsName } from './board-links';
import { LinkedTraveller } from './linked-traveller';

type OneBoard = BoardPageProps & { position: number };

function Steps(props: OneBoard): ReactElement {
  const { boards, position } = props;
  const step = (to: number, label: string, rel: string): ReactNode =>
    boardsShown(boards)[to - 1] ? <ButtonLink href={boardHref(props, to)} label={label} rel={rel} plain /> : <span />;
  return (
    <nav className="board-steps" aria-label="Previous and next board">
      {step(position - 1, '‹ Previous', 'prev')}
      {step(position + 1, 'Next ›', 'next')}
    </nav>
  );
}

/** What the marked entry did on this board, so that nobody has to hunt for it in a long traveller. */
function MarkedResults({ rescoring, ...props }: OneBoard & { rescoring: Rescoring }): ReactNode {
  const whose = ({ own, names }: Side): string =>
    !own ? names : props.boards.scoring.kind === 'teams' ? 'Your team' : 'You';
  const [first] = markedSides(props);
  if (!first) return null;
  const scored = rescoring.scored.filter(({ traveller }) => traveller === props.position - 1);
  const cards = scorecards(props.boards.sides, scored, markedSides(props));
  const { lines = [] } = props.boards.travellers[props.position - 1] ?? {};
  if (lines.length > 0 && [...cards.values()].flat().length === 0 && !lines.some(markedLines(props))) {
    return <p className="marked-result">{whose(first)} did not play this board.</p>;
  }
  return markedSides(props).flatMap((side) =>
    (cards.get(side) ?? []).map(({ line, direction, points, percent }) => (
      <p key={`${side.position} ${direction} ${line.ns} ${line.ew}`} className="marked-result">
        <span>
          <b>{whose(side)}</b>, {DIRECTION_NAMES[direction]}: {line.contract && <ContractOf line={line} />}
          {line.contract && ', '}
          {showScore(line, direction === 'EW')}
        </span>{' '}
        <b className="nowrap">
          {rescoring.method.by === 'matchpoints'
            ? `${showFigure(percent, 0)}%`
            : `${showPoints(points)} ${pointsName(rescoring.method)}`}
        </b>
      </p>
    )),
  );
}

function Cards({ part: { deal }, ...props }: OneBoard & { part: BoardPart }): ReactElement {
  if (!deal) {
    const board = boardsShown(props.boards)[props.position - 1]?.board ?? 0;
    return (
      <p>
        Dealer: {seatName(boardDealer(board))}. Vulnerable: {vulnerabilityName(boardVulnerability(board))}.{' '}
        {!props.boards.dealsHeldUntil && <span className="muted">There are no cards to show for this board.</span>}
      </p>
    );
  }
  const play = (more = {}): string => boardHref(props, props.position, '/play', { section: deal.section, ...more });
  return (
    <div className="card deal-and-par">
      <DealDiagram deal={deal} />
      <div className="stack tight">
        <h2>Makeable contracts</h2>
        <MakeableContracts
          deal={deal}
          href={(contract, declarer) => play({ contract: formatContract(contract), declarer })}
        />
        <ButtonLink href={play()} label="Play it again" look="primary" rel="nofollow" plain />
      </div>
    </div>
  );
}

async function Held({ boards: { dealsHeldUntil, deals } }: BoardPageProps): Promise<ReactNode> {
  if (!dealsHeldUntil) return null;
  const until = showMoment(dealsHeldUntil, (await currentFederation()).timeZone);
  return deals.length > 0 ? (
    <Note tone="warning">Only the club’s directors can see these cards before {until}.</Note>
  ) : (
    <Note>The cards are held back until {until}.</Note>
  );
}

const partsOf = (boards: BoardPageProps['boards'], index: number): BoardPart[] =>
  remember(boards.travellers, `parts ${index}`, () => boardParts(boards, index), JSON.stringify(boards.deals));

/** One page of a traveller of very many tables, best first where all were compared. */
function partsShown({ sides }: Boards, parts: BoardPart[], { method }: Rescoring, lists: LongLists): BoardPart[] {
  const find = entryFinder(sides);
  const inOrder = parts.map((part) => ({
    part,
    entries: method.together ? part.lines.toSorted(bestFirst) : part.lines,
  }));
  return lists
    .cutFields(inOrder, (line) =>
      DIRECTIONS.flatMap((way) => sideOf(line, way, find).map(({ names }) => names)).join(' '),
    )
    .map(({ part, entries }) => ({ ...part, lines: entries }));
}

type Props = BoardPageProps & { n: string; notice?: ReactNode; correctable?: boolean };

/** One board: its deal, what could be made, and what every table did. */
export function BoardPage({ n, notice, correctable, ...page }: Props): ReactElement {
  const { boards, path, office } = page;
  const { session, deals, dealsHeldUntil } = boards;
  const props = { ...page, position: Number(n) };
  const [marked] = markedSides(page);
  const title =
    boardTitles(boardsShown(boards))[props.position - 1] ?? (dealsHeldUntil && deals.length === 0 ? null : notFound());
  const [whole, rescoring] = [title ? partsOf(boards, props.position - 1) : [], scoreBoards(boards)];
  const lists = new LongLists([sumBy(whole, ({ lines }) => lines.length)], page.query ?? {});
  const parts = lists.long ? partsShown(boards, whole, rescoring, lists) : whole;
  const paging = { lists, path: `${path}/boards/${props.position}`, keep: { session, entry: page.entry } };
  return (
    <>
      <PageHeader
        title={title ?? 'The cards'}
        lead={sessionTitle(boards)}
        back={{ href: withQuery(path, { session: session > 1 ? session : null }), label: 'The event' }}
      >
        {title && <Steps {...props} />}
      </PageHeader>
      {notice}
      <Held {...page} />
      <MarkedResults {...props} rescoring={rescoring} />
      <ListSearch {...paging} />
      {parts.map((part) => (
        <Fragment key={part.sections.join()}>
          {whole.length > 1 && <h2>{sectionsName(part)}</h2>}
          <Cards {...props} part={part} />
          {part.lines.length > 0 && (
            <LinkedTraveller
              {...props}
              {...{ part, rescoring, correctable }}
              label={whole.length > 1 ? sectionsName(part) : 'Traveller'}
            />
          )}
        </Fragment>
      ))}
      <ListPager {...paging} />
      {boards.travellers.length > 0 && <TravellerKey parts={parts} rescoring={rescoring} />}
      {title && <BoardNumbers {...props} />}
      <BoardTabs {...page} current="boards/1" />
      <div className="cluster no-print">
        {deals.length > 0 && (office || !dealsHeldUntil) && (
          <>
            <ButtonLink href={withQuery(`${path}/deals/pdf`, { session })} label="Hand record, PDF" plain />
            <ButtonLink href={withQuery(`${path}/deals/pbn`, { session })} label="Download PBN" plain />
          </>
        )}
        {!office && boards.travellers.length > 0 && (
          <ButtonLink
            href={withQuery(`${path}/evening`, { session, entry: marked?.position })}
            label={marked && !marked.own ? 'Their evening' : 'My evening'}
            plain
          />
        )}
        <PrintButton />
      </div>
    </>
  );
}
