import { PlayerOverview } from '@/lib/reports/player/player-overview';
import { listConversations } from '@/lib/services/partner-finder/messages';
import { viewPlayer } from '@/lib/services/players/player';
import { ButtonLink, Link } from '../_components/link';
import { Notice } from '../_components/notice';
import { PageHeader } from '../_components/page-header';
import { ownPageHandler } from './own-player';
import { VISIBILITY_LABELS } from './privacy/labels';

export const metadata = { title: 'My page' };

export default ownPageHandler(async ({ ctx, ownId, query }) => {
  const view = await viewPlayer(ctx, { personId: ownId, range: query.range });
  const unanswered = (await listConversations(ctx, {})).filter(({ own, recent }) => !own && recent);
  const { name, club, visibility, rating } = view.player;
  return (
    <>
      <PageHeader title={name} lead={club && <Link href={`/clubs/${club.slug}`}>{club.name}</Link>} />
      {unanswered.map(({ personId, name }) => (
        <Notice key={personId}>
          <Link href={`/me/messages/${personId}`}>{`${name} has written to you about a game`}</Link>
        </Notice>
      ))}
      <PlayerOverview view={view} path="/me">
        {rating !== null && <ButtonLink href={`/compare?player=${ownId}`} label="Compare with other players" />}
      </PlayerOverview>
      <p className="no-print">
        Who can see your rating: <Link href="/me/privacy">{VISIBILITY_LABELS[visibility]}</Link>
      </p>
      <p className="no-print">
        <Link href="/me/mail">Get your results by email</Link>
      </p>
    </>
  );
});
