import type { ReactElement } from 'react';
import { TravellersPage } from '@/app/_boards/board-pages';
import { Link } from '@/app/_components/link';
import { Notice } from '@/app/_components/notice';
import { openBoards } from '../../_parts/open-boards';
import type { EventPageProps } from '../../_parts/open-event';
import { sessionPath } from '../../_parts/paths';

export const metadata = { title: 'Travellers' };

export default async function ClubTravellersPage(props: EventPageProps): Promise<ReactElement> {
  const { club, boards, path, query } = await openBoards(props);
  const { state, eventId, session } = boards;
  const done = query.done === 'corrected' && (state === 'draft' || state === 'reopened');
  const notice = (done || state === 'reopened') && (
    <Notice tone={done ? 'success' : 'info'}>
      <p>
        {done && 'The board is corrected and the session has been scored again. '}
        {state === 'reopened' && 'The earlier results go on counting until you finalize the correction. '}
        <Link href={sessionPath(club.slug, eventId, session)}>See the results and finalize</Link>
      </p>
    </Notice>
  );
  return (
    <TravellersPage
      boards={boards}
      path={path}
      office
      notice={notice}
      board={query.board}
      correctable={state !== 'withdrawn'}
    />
  );
}
