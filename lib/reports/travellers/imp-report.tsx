import type { ReactElement } from 'react';
import { showFigure } from '@/lib/core/display';
import { groupBy } from '@/lib/core/group-by';
import { LARGE_EVENT, type LongLists } from '@/lib/core/long-lists';
import { remember } from '@/lib/core/remember';
import { impAnalysis } from '@/lib/core/scoring/imp-analysis';
import type { ScoredBoard } from '@/lib/core/scoring/score-travellers';
import { boardTitles } from '@/lib/core/session/boards';
import { placeLabel } from '@/lib/core/session/labels';
import type { SessionBoards } from '@/lib/services/travellers/view';
import { Imps } from '../match/played';
import { Report } from '../report';
import { type Columns, Table } from '../table';
import { ContractOf, sessionTitle, showPoints, showScore } from './result-cells';

type BoardTableProps = { title: string; board: ScoredBoard; sections: boolean };

function BoardTable({ title, board: { datum, lines }, sections }: BoardTableProps): ReactElement {
  const caption = (
    <>
      {title} <span className="small">· datum {showPoints(datum)}</span>
    </>
  );
  const columns: Columns<ScoredBoard['lines'][number]> = [
    { heading: 'NS', cell: ({ line }) => (sections ? `${line.section}:${line.ns}` : line.ns) },
    { heading: 'EW', cell: ({ line }) => line.ew },
    { heading: 'Contract', cell: ({ line }) => <ContractOf line={line} /> },
    { heading: 'Score', figure: true, cell: ({ line }) => showScore(line) },
    {
      heading: <abbr title="Deviation from the datum">Dev.</abbr>,
      figure: true,
      cell: ({ line }) => showPoints(line.score === null || datum === null ? null : line.score - datum),
    },
    { heading: 'IMPs', figure: true, cell: ({ ns }) => <Imps value={ns} /> },
  ];
  const rows = lines.toSorted((a, b) => b.ns - a.ns);
  return <Table label={title} caption={caption} className="dense" rows={rows} columns={columns} />;
}

const TOTAL_COLUMNS: Columns<Analysis['entries'][number]> = [
  { heading: 'Place', figure: true, cell: placeLabel },
  { heading: 'Pair', figure: true, cell: ({ entry }) => entry.number },
  { heading: 'Players', rowHeader: true, cell: ({ entry }) => entry.names },
  { heading: 'Boards', figure: true, wideOnly: true, cell: ({ rows }) => rows.length },
  { heading: 'IMPs', figure: true, bold: true, cell: ({ rows, imps }) => <Imps value={rows.length ? imps : null} /> },
  {
    heading: 'Per board',
    figure: true,
    wideOnly: true,
    cell: ({ rows, imps }) => showFigure(rows.length ? imps / rows.length : null),
  },
  {
    heading: 'Place as scored',
    figure: true,
    wideOnly: true,
    className: 'group-start',
    cell: ({ entry }) => placeLabel(entry),
  },
];

type Analysis = ReturnType<typeof impAnalysis<SessionBoards['sides'][number]>> & { boardsLeftOut: boolean };

/** Its totals, field by field and best first, as far as they are on the page. A very large session has no room for its boards. */
export function analysisOf(
  { scoring, sides, travellers }: SessionBoards,
  roundDatum: boolean,
  lists: LongLists,
): Analysis {
  const { boards, entries } = remember(travellers, `IMPs ${roundDatum}`, () => {
    const { boards, entries } = impAnalysis(scoring, sides, travellers, { roundDatum });
    const fields = [...groupBy(entries, ({ entry }) => entry.field).values()];
    return {
      boards,
      entries: fields.flatMap((rows) => rows.toSorted((a, b) => (a.place ?? rows.length) - (b.place ?? rows.length))),
    };
  });
  const boardsLeftOut = sides.length > LARGE_EVENT;
  return {
    boards: boardsLeftOut ? [] : boards,
    entries: lists.cut(entries, ({ entry }) => entry.names),
    boardsLeftOut,
  };
}

type ImpReportProps = { session: SessionBoards; analysis: Analysis; roundDatum: boolean; stamp?: string };

export function ImpReport({ session, analysis, roundDatum, stamp }: ImpReportProps): ReactElement {
  const { sides, travellers } = session;
  const { boards, entries, boardsLeftOut } = analysis;
  const titles = boardTitles(travellers);
  const sections = new Set(sides.map(({ section }) => section)).size > 1;
  return (
    <Report from={session.clubName} title="IMP analysis" details={sessionTitle(session)} stamp={stamp}>
      <p className="small">
        A board's datum is the mean of its scores without the highest and the lowest{roundDatum && ', rounded to 10'}.
        Each table's deviation from it is turned into IMPs, and a pair's total is the sum of its IMPs. Boards are shown
        from North-South's side.
      </p>
      {[...groupBy(entries, ({ entry }) => entry.field)].map(([field, rows]) => (
        <Table
          key={field}
          label={field || 'Totals'}
          caption={field}
          className="dense"
          rows={rows}
          columns={TOTAL_COLUMNS}
        />
      ))}
      {boardsLeftOut ? <p>This session has too many tables to list board by board.</p> : <h2>Board by board</h2>}
      <div className="board-grid">
        {boards.map((board) => {
          const title = `${titles[board.traveller]}${sections && board.section !== null ? `, section ${board.section}` : ''}`;
          return <BoardTable key={title} title={title} board={board} sections={sections && board.section === null} />;
        })}
      </div>
    </Report>
  );
}
