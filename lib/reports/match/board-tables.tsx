import { Fragment, type ReactElement } from 'react';
import { vulnerabilityName } from '@/lib/core/bridge/vulnerability';
import { showChange, showFigure } from '@/lib/core/display';
import type { Analysis } from '@/lib/core/match/analyse';
import type { ScoredBoard, ScoredResult } from '@/lib/core/match/score-board';
import { TableScroll } from '../table-scroll';
import { Played, SIDES, Signed } from './played';

const PAIRS = [0, 1, 2, 3];

/** Scores end in 0, so the mean of two of them is whole. */
const points = (value: number | null | undefined): string => showFigure(value, 0);

function BoardNumber({ board, number }: ScoredBoard): ReactElement {
  return (
    <th scope="row" className="num nowrap board-number">
      {board}
      {number !== board && <span className="muted"> ({number})</span>}
    </th>
  );
}

export function RawScores({ analysis: { pairs, boards } }: { analysis: Analysis }): ReactElement {
  return (
    <TableScroll label="Raw scores">
      <table className="dense match-table">
        <thead>
          <tr>
            <th scope="col" className="num board-number">
              Board
            </th>
            <th scope="col">Vul</th>
            {PAIRS.map((pair) => (
              <th key={pair} scope="col" className="num pair-score">
                {pairs[pair]?.name}
              </th>
            ))}
            <th scope="col" className="num earned">
              NS datum
            </th>
          </tr>
        </thead>
        <tbody>
          {boards.map((board) => (
            <tr key={board.board}>
              <BoardNumber {...board} />
              <td>{vulnerabilityName(board.vulnerability)}</td>
              {PAIRS.map((pair) => (
                <td key={pair} className="num">
                  {points(board.results[pair]?.score)}
                </td>
              ))}
              <td className="num earned">{points(board.datum)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </TableScroll>
  );
}

function ResultCells({ result }: { result: ScoredResult | null }): ReactElement {
  if (!result)
    return (
      <td colSpan={5} className="group-start muted">
        No result
      </td>
    );
  return (
    <>
      <td className="group-start muted">{SIDES[result.seat]}</td>
      <td>
        <Played played={result.played} />
      </td>
      <td>{result.played?.declarer}</td>
      <td className="num">{showChange(result.deviation, 0)}</td>
      <td className="num earned">
        <Signed value={result.imps} />
      </td>
    </>
  );
}

export function BoardByBoard({ analysis: { pairs, boards } }: { analysis: Analysis }): ReactElement {
  return (
    <TableScroll label="Board by board">
      <table className="dense match-table">
        <thead>
          <tr>
            <th scope="col" rowSpan={2} className="num board-number">
              <abbr title="Board">Bd</abbr>
            </th>
            {PAIRS.map((pair) => (
              <th key={pair} scope="colgroup" colSpan={5} className="group-start pair-name">
                {pairs[pair]?.name}
              </th>
            ))}
          </tr>
          <tr>
            {PAIRS.map((pair) => (
              <Fragment key={pair}>
                <th scope="col" className="group-start">
                  Seat
                </th>
                <th scope="col">Result</th>
                <th scope="col">By</th>
                <th scope="col" className="num">
                  <abbr title="Deviation from the datum">Dev</abbr>
                </th>
                <th scope="col" className="num earned">
                  IMPs
                </th>
              </Fragment>
            ))}
          </tr>
        </thead>
        <tbody>
          {boards.map((board) => (
            <tr key={board.board}>
              <BoardNumber {...board} />
              {PAIRS.map((pair) => (
                <ResultCells key={pair} result={board.results[pair] ?? null} />
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" className="num board-number">
              All
            </th>
            {PAIRS.map((pair) => (
              <td key={pair} colSpan={5} className="group-start num earned">
                <Signed value={pairs[pair]?.imps ?? null} />
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
    </TableScroll>
  );
}

export function Swings({ analysis: { pairs, swings } }: { analysis: Analysis }): ReactElement {
  if (swings.length === 0) return <p>Every board was flat.</p>;
  return (
    <TableScroll label="Biggest swings">
      <table className="dense">
        <thead>
          <tr>
            <th scope="col" className="num">
              Board
            </th>
            <th scope="col">Pair</th>
            <th scope="col" className="wide-only">
              Seat
            </th>
            <th scope="col">Result</th>
            <th scope="col" className="num wide-only">
              Our score
            </th>
            <th scope="col" className="num wide-only">
              Datum, from our side
            </th>
            <th scope="col" className="num">
              IMPs
            </th>
          </tr>
        </thead>
        <tbody>
          {swings.map(({ board, pair, result, par }) => (
            <tr key={`${board} ${pair}`}>
              <th scope="row" className="num">
                {board}
              </th>
              <td>{pairs[pair]?.name}</td>
              <td className="wide-only">{SIDES[result.seat]}</td>
              <td className="nowrap">
                <Played played={result.played} />
                {result.played && <span className="wide-only"> by {result.played.declarer}</span>}
              </td>
              <td className="num wide-only">{points(result.score)}</td>
              <td className="num wide-only">{points(par)}</td>
              <td className="num">
                <strong>
                  <Signed value={result.imps} />
                </strong>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </TableScroll>
  );
}
