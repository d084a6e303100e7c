import type { ReactElement, ReactNode } from 'react';
import { showChange, showFigure, showShortDay } from '@/lib/core/display';
import type { Statement } from '@/lib/services/lists/statement';
import type { LineKind, StatementLine } from '@/lib/services/lists/statement-lines';
import { TableScroll } from '../table-scroll';

const REMARKS: Record<LineKind, string | null> = {
  played: null,
  late: 'Sent late: it missed its own month’s list.',
  corrected: 'Corrected since an earlier statement.',
  added: 'Corrected: this result is now yours.',
  removed: 'Corrected: this result is no longer yours.',
  withdrawn: 'Withdrawn: this event no longer counts.',
};

/** Read down the last column, it adds up. */
export function StatementTable({ statement }: { statement: Statement }): ReactElement {
  const { month, figures, lines, openedOn, closedOn } = statement;
  const opening = openedOn ? `Opening rating, ${showShortDay(openedOn)}` : 'Starting figure';
  return (
    <TableScroll label="Statement">
      <table>
        <thead>
          <tr>
            <th>Session</th>
            <th className="num wide-only">Scored</th>
            <th className="num wide-only">Expected</th>
            <th className="num">Rating</th>
          </tr>
        </thead>
        <tbody>
          {figures && <Sum label={opening} figure={<strong>{showFigure(figures.opening)}</strong>} />}
          {lines.length === 0 && (
            <tr>
              <td className="muted" colSpan={4}>
                No sessions
              </td>
            </tr>
          )}
          {lines.map((line) => (
            <Line key={`${line.eventId} ${line.session}`} line={line} />
          ))}
          {figures && (month || figures.reassessment !== 0) && (
            <Sum
              label="Re-assessment of partners, opponents and older results"
              figure={showChange(figures.reassessment)}
            />
          )}
        </tbody>
        {figures && (
          <tfoot>
            <Sum
              label={closedOn ? `Closing rating, ${showShortDay(closedOn)}` : 'Live rating'}
              figure={showFigure(figures.closing)}
            />
          </tfoot>
        )}
      </table>
    </TableScroll>
  );
}

function Sum({ label, figure }: { label: string; figure: ReactNode }): ReactElement {
  return (
    <tr>
      <th scope="row">{label}</th>
      <td className="wide-only" colSpan={2} />
      <td className="num">{figure}</td>
    </tr>
  );
}

function Line({ line }: { line: StatementLine }): ReactElement {
  const { date, event, club, partners, percent, expected, change, approximate } = line;
  const scored = percent === null ? '–' : `${showFigure(percent)}%`;
  const par = expected === null ? '–' : `${approximate ? '≈ ' : ''}${showFigure(expected)}%`;
  const remark = remarkOn(line);
  return (
    <tr>
      <td>
        {showShortDay(date)}, {event}
        {line.session > 1 && `, session ${line.session}`}
        <div className="small muted">
          {club}
          {partners.length > 0 && `, with ${partners.join(', ')}`}
        </div>
        <div className="small phone-only">
          Scored {scored}
          {expected !== null && `, expected ${par}`}
        </div>
        {remark && (
          <div className="small">
            <strong>{remark}</strong>
          </div>
        )}
      </td>
      <td className="num wide-only">{scored}</td>
      <td className="num wide-only">{par}</td>
      <td className="num">{showChange(change)}</td>
    </tr>
  );
}

export function remarkOn({ kind, rated, was, change }: StatementLine): string {
  const counts = kind !== 'removed' && kind !== 'withdrawn';
  const figures =
    was === null
      ? null
      : counts
        ? `The impact was ${showChange(was)} and is now ${showChange(was + (change ?? 0))}.`
        : `Its impact of ${showChange(was)} is taken back.`;
  return [REMARKS[kind], counts && !rated && 'Out of ratings.', figures].filter(Boolean).join(' ');
}
