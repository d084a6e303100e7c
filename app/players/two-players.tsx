import type { ReactElement } from 'react';
import { Tabs } from '@/app/_components/tabs';
import { showShortDay } from '@/lib/core/display';
import type { PlayerRow } from '@/lib/services/ratings/player-rows';
import type { ResultDetails } from '@/lib/services/results/player-results';

type Two = readonly Pick<PlayerRow, 'id'>[];

/** The three pages about two players. */
export function TwoPlayerTabs({
  players: [a, b],
  current,
}: {
  players: Two;
  current: 'with' | 'against' | 'compare';
}): ReactElement {
  const items = [
    { href: `/players/${a?.id}/with/${b?.id}`, label: 'Together', current: current === 'with' },
    { href: `/players/${a?.id}/against/${b?.id}`, label: 'Against', current: current === 'against' },
    { href: `/compare?player=${a?.id}&player=${b?.id}`, label: 'Graph', current: current === 'compare' },
  ];
  return <Tabs label="These two players" items={items} />;
}

export function eventCell({ eventId, event, session, date, club }: ResultDetails): ReactElement {
  return (
    <>
      <a className="nowrap" href={`/events/${eventId}${session > 1 ? `#session-${session}` : ''}`}>
        {showShortDay(date)}
      </a>
      <div className="small muted wide-only">{`${event}${session > 1 ? `, session ${session}` : ''} · ${club.name}`}</div>
    </>
  );
}
