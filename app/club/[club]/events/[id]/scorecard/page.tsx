import type { ReactElement } from 'react';
import { ScorecardPage } from '@/app/_boards/board-pages';
import { openBoards } from '../../_parts/open-boards';
import type { EventPageProps } from '../../_parts/open-event';

export const metadata = { title: 'Scorecards' };

export default async function ClubScorecardPage(props: EventPageProps): Promise<ReactElement> {
  const { boards, path, query } = await openBoards(props);
  return <ScorecardPage boards={boards} path={path} office entry={query.entry} />;
}
