import type { ReactElement } from 'react';
import { showChange, showCount, showDay, showFigure } from '@/lib/core/display';
import { formatPlace } from '@/lib/core/scoring/places';
import { listName } from '@/lib/services/lists/list-name';
import type { PrintedList } from '@/lib/services/lists/printed-list';
import { Report } from '../report';
import { TableScroll } from '../table-scroll';
import { showMargin } from './margin';

export function listTitle({ scope }: PrintedList): string {
  return scope.kind === 'national' ? 'National rating list' : `${scope.name} rating list`;
}

export function ListReport({ printed }: { printed: PrintedList }): ReactElement {
  const { federation, list, scope, players, part, parts, lines } = printed;
  const details = [
    list.kind === 'monthly' ? `Results up to ${showDay(list.asOf)}` : listName(list),
    showCount(players, 'player'),
    parts > 1 && `part ${part} of ${parts}`,
  ];
  return (
    <Report from={federation} title={listTitle(printed)} details={details.filter(Boolean).join(' · ')}>
      <p className="small">
        Two players rated 56 can expect 56% in an average field. True strength is within the ± four times out of five. A
        star marks a provisional rating, from fewer than {list.settings.establishedSessions} sessions. Ratings that are
        not public are left out.
      </p>
      {lines.length === 0 ? (
        <p>
          Nobody on this list has a public rating yet. It takes {showCount(list.settings.ratedSessions, 'session')}.
        </p>
      ) : (
        <Lines lines={lines} withClubs={scope.kind !== 'club'} />
      )}
      <p className="small muted">
        Made by rating model {list.modelVersion}. A rating shows after{' '}
        {showCount(list.settings.ratedSessions, 'session')} and lapses after{' '}
        {showCount(list.settings.lapseMonths, 'month')} without play.
      </p>
    </Report>
  );
}

function Lines({ lines, withClubs }: { lines: PrintedList['lines']; withClubs: boolean }): ReactElement {
  return (
    <TableScroll label="Ratings">
      <table className="dense">
        <thead>
          <tr>
            <th className="num">Place</th>
            <th>Player</th>
            {withClubs && <th className="wide-only">Club</th>}
            <th className="num">Rating</th>
            <th className="num wide-only">Margin</th>
            <th className="num">Change</th>
            <th className="num wide-only">Sessions</th>
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <tr key={`${line.id} ${line.sessions} ${line.rating}`}>
              <td className="num">{formatPlace(line)}</td>
              <th scope="row">
                {line.name}
                {line.provisional && ' *'}
              </th>
              {withClubs && <td className="wide-only">{line.club}</td>}
              <td className="num">
                <strong>{showFigure(line.rating)}</strong>
              </td>
              <td className="num wide-only">{showMargin(line.sd)}</td>
              <td className="num">{line.movement === null ? 'new' : showChange(line.movement)}</td>
              <td className="num wide-only">{line.sessions}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </TableScroll>
  );
}
