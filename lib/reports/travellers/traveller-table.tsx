import type { ReactElement, ReactNode } from 'react';
import type { TravellerLine } from '@/lib/core/bridge/traveller';
import { contractAt } from '@/lib/core/deals/board-parts';
import { showChange } from '@/lib/core/display';
import type { Direction } from '@/lib/core/results';
import { compareNumbers } from '@/lib/core/scoring/fields';
import { pointsName, type Rescoring } from '@/lib/core/session/boards';
import { leadKey, type SessionDeal } from '@/lib/core/solver/session-deals';
import { type Column, type Columns, Table } from '../table';
import { ContractOf, LeadOf, scorerDiffers, showPoints, showScore, TopOrBottom, underOnPhone } from './result-cells';

interface TravellerTableProps {
  label: string;
  caption?: ReactNode;
  lines: readonly TravellerLine[];
  deal?: SessionDeal;
  rescoring: Rescoring;
  /** Who sat on one side of a table. */
  seated: (line: TravellerLine, direction: Direction) => ReactNode;
  marked: (line: TravellerLine) => boolean;
  /** A last column. */
  actions?: (line: TravellerLine) => ReactNode;
}

/** Tricks that declarer took beyond best play's, and whether the lead gave any away. Null until that is known. */
function againstBestPlay(line: TravellerLine, deal?: SessionDeal): { over: number | null; costlyLead: boolean } | null {
  const played = contractAt(line);
  if (!played || !deal?.tricks) return null;
  const { contract, declarer, lead, tricks } = played;
  const best = deal.tricks[declarer][contract.strain];
  const afterLead = (lead && deal.afterLead[leadKey(contract.strain, declarer, lead)]) ?? best;
  return { over: tricks === null ? null : tricks - best, costlyLead: afterLead > best };
}

export const bestFirst = (a: TravellerLine, b: TravellerLine): number => (b.score ?? -99_999) - (a.score ?? -99_999);

export function TravellerTable(props: TravellerTableProps): ReactElement {
  const { label, caption, lines, deal, rescoring, seated, marked, actions } = props;
  const { method, points, tops } = rescoring;
  const rows = lines.toSorted(
    (a, b) => (method.together ? 0 : compareNumbers(a.section, b.section)) || bestFirst(a, b),
  );
  const names = (direction: Direction): Column<TravellerLine> => ({
    heading: direction,
    cell: (line) => seated(line, direction),
    ...underOnPhone(direction),
  });
  const earned = (direction: Direction, side: 'ns' | 'ew'): Column<TravellerLine> => ({
    heading: `${direction} ${pointsName(method).replace('Matchpoints', 'MPs')}`,
    figure: true,
    cell: (line) => (
      <>
        <TopOrBottom top={tops.get(line)} side={direction} />
        {showPoints(points.get(line)?.[side])}
      </>
    ),
  });
  const differs = (line: TravellerLine): boolean =>
    (['ns', 'ew'] as const).some((side) => scorerDiffers(line.published[side], points.get(line)?.[side]));
  const columns: Columns<TravellerLine> = [
    names('NS'),
    names('EW'),
    { heading: 'Contract', className: 'contract', cell: (line) => <ContractOf line={line} /> },
    lines.some(({ lead }) => lead) && {
      heading: 'Lead',
      cell: (line) => <LeadOf line={line} costly={againstBestPlay(line, deal)?.costlyLead} />,
    },
    deal?.tricks && {
      heading: 'Against best play',
      figure: true,
      wideOnly: true,
      width: '4.6rem',
      cell: (line) => showChange(againstBestPlay(line, deal)?.over, 0),
    },
    { heading: 'NS score', figure: true, className: 'score', cell: (line) => showScore(line) },
    earned('NS', 'ns'),
    earned('EW', 'ew'),
    lines.some(differs) && {
      heading: "Scorer's",
      figure: true,
      cell: ({ published }) => `${showPoints(published.ns)} / ${showPoints(published.ew)}`,
      ...underOnPhone("Scorer's"),
    },
    actions && { heading: 'More', hideHeading: true, className: 'no-print actions', cell: actions },
  ];
  return (
    <Table
      {...{ label, caption, rows, columns }}
      className="dense keep-together traveller"
      rowClass={(line) => marked(line) && 'highlight'}
    />
  );
}

type KeyProps = { parts: readonly Pick<TravellerTableProps, 'lines' | 'deal'>[]; rescoring: Rescoring };

/** Explains the signs that these travellers use. */
export function TravellerKey({ parts, rescoring }: KeyProps): ReactNode {
  const used = (sign: (line: TravellerLine, deal?: SessionDeal) => unknown): boolean =>
    parts.some(({ lines, deal }) => lines.some((line) => sign(line, deal)));
  const signs = [
    used((line) => rescoring.tops.has(line)) && '▲ A top and ▼ a bottom, outright or shared.',
    used((line, deal) => againstBestPlay(line, deal)?.costlyLead) &&
      '†\u00a0With best play after it, this lead costs a trick or more.',
    used((line) => line.adjusted) && '*\u00a0A score that the director adjusted.',
  ];
  return (
    <p className="hint traveller-key">
      {signs.filter(Boolean).join(' ')}
      {used(againstBestPlay) && (
        <span className="wide-only">
          {' '}
          “Against best play” is declarer’s tricks, over or under what best play makes.
        </span>
      )}
    </p>
  );
}
