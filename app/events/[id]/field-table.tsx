import type { ReactElement } from 'react';
import { showChange, showFigure } from '@/lib/core/display';
import type { EventKind } from '@/lib/core/results';
import { formatPlace } from '@/lib/core/scoring/places';
import { TableScroll } from '@/lib/reports/table-scroll';
import type { PublicEntry, PublicField } from '@/lib/services/site/event';
import styles from './event.module.css';

export const ENTRY_HEADINGS: Record<EventKind, string> = { pairs: 'Pair', teams: 'Team', individual: 'Player' };

/** Plain elements throughout: a big field has hundreds of these, and the page has to stay quick. */
function players({ players }: PublicEntry): ReactElement[] {
  return players.map(({ id, name, impact }, slot) => {
    const change = showChange(impact);
    return (
      // biome-ignore lint/suspicious/noArrayIndexKey: two visitors can share a name, and seats never move
      <p key={slot}>
        {id === null ? name : <a href={`/players/${id}`}>{name}</a>}
        {id !== null && impact !== null && <small className={change.startsWith('−') ? 'bad' : 'good'}>{change}</small>}
      </p>
    );
  });
}

interface FieldTableProps {
  field: PublicField;
  kind: EventKind;
  label: string;
  /** The heading of the totals, where they say more than the percentages do. */
  totals: string | null;
}

export function FieldTable({ field, kind, label, totals }: FieldTableProps): ReactElement {
  const expectations = field.entries.some(({ expected }) => expected !== null);
  return (
    <TableScroll label={label}>
      <table className={styles.field}>
        <thead>
          <tr>
            <th className="num">Place</th>
            <th className="num wide-only">No.</th>
            <th>
              <p>
                {ENTRY_HEADINGS[kind]}
                {expectations && <small>Impact</small>}
              </p>
            </th>
            {totals && <th className="num wide-only">{totals}</th>}
            <th className="num">%</th>
            {expectations && <th className="num wide-only">{field.approximate ? 'Expected ≈' : 'Expected'}</th>}
          </tr>
        </thead>
        <tbody>
          {field.entries.map((entry) => (
            <tr key={entry.id} className={entry.own ? 'highlight' : undefined}>
              <td className="num">{formatPlace(entry)}</td>
              <td className="num wide-only">{entry.number}</td>
              <td>
                {entry.teamName && <b>{entry.teamName}</b>}
                {players(entry)}
                {!entry.rated && <span className="tag">Not rated</span>}
              </td>
              {totals && <td className="num wide-only">{showFigure(entry.total)}</td>}
              <td className="num">
                <b>{showFigure(entry.percent)}</b>
              </td>
              {expectations && <td className="num wide-only">{showFigure(entry.expected, 1)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </TableScroll>
  );
}
