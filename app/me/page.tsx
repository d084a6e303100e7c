import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { showFigure } from '@/lib/core/display';
import { TableScroll } from '@/lib/reports/table-scroll';
import { viewOwnMasterpoints } from '@/lib/services/me/masterpoints';
import { listConversations } from '@/lib/services/me/partner-messages';
import { viewPlayer } from '@/lib/services/site/player';
import { Link } from '../_components/link';
import { Notice } from '../_components/notice';
import { PageHeader } from '../_components/page-header';
import { PlayerOverview } from '../_public/player-overview';
import { ask } from '../_server/ask';
import { readQuery, type SearchParams } from '../_server/query';
import { ownPlayer } from './own-player';
import { VISIBILITY_LABELS } from './privacy/labels';

export const metadata: Metadata = { title: 'My page' };

const COLOURS = [
  { colour: 'gold', label: 'Gold' },
  { colour: 'red', label: 'Red' },
  { colour: 'green', label: 'Green' },
] as const;

async function Masterpoints(): Promise<ReactElement | null> {
  const clubs = await ask(viewOwnMasterpoints, {});
  if (clubs.length === 0) return null;
  return (
    <section className="stack">
      <h2>Masterpoints</h2>
      <TableScroll label="Masterpoints">
        <table>
          <thead>
            <tr>
              <th>Won at</th>
              {COLOURS.map(({ label }) => (
                <th key={label} className="num">
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {clubs.map((club) => (
              <tr key={club.slug}>
                <th scope="row">{club.name}</th>
                {COLOURS.map(({ colour }) => (
                  <td key={colour} className="num">
                    {showFigure(club[colour] / 100)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </TableScroll>
    </section>
  );
}

export default async function OwnPage({ searchParams }: { searchParams: SearchParams }): Promise<ReactElement> {
  const personId = await ownPlayer();
  const view = await ask(viewPlayer, { personId, range: (await readQuery(searchParams)).range });
  const [latest] = await ask(listConversations, {});
  const { name, club, visibility, rating } = view.player;
  return (
    <>
      <PageHeader title={name} lead={club && <Link href={`/clubs/${club.slug}`}>{club.name}</Link>} />
      {latest && !latest.own && latest.recent && (
        <Notice>
          <Link href={`/me/messages/${latest.personId}`}>{`${latest.name} has written to you about a game`}</Link>
        </Notice>
      )}
      <PlayerOverview view={view} path="/me">
        {rating !== null && (
          <Link className="button" href={`/compare?player=${personId}`}>
            Compare with other players
          </Link>
        )}
        <Masterpoints />
      </PlayerOverview>
      <p className="no-print">
        Who can see your rating: <Link href="/me/privacy">{VISIBILITY_LABELS[visibility]}</Link>
      </p>
      <p className="no-print">
        <Link href="/me/mail">Get your results by email</Link>
      </p>
    </>
  );
}
