import type { ReactElement } from 'react';
import { ScorecardPage } from '@/app/_boards/board-pages';
import { ask } from '@/app/_server/ask';
import { readQuery, type SearchParams } from '@/app/_server/query';
import { viewPublicBoards } from '@/lib/services/travellers/view';

export const metadata = { title: 'Scorecards' };

interface Props {
  params: Promise<{ id: string }>;
  searchParams: SearchParams;
}

export default async function PublicScorecardPage({ params, searchParams }: Props): Promise<ReactElement> {
  const { session, entry } = await readQuery(searchParams);
  const boards = await ask(viewPublicBoards, { eventId: (await params).id, session });
  return <ScorecardPage boards={boards} path={`/events/${boards.eventId}`} entry={entry} />;
}
