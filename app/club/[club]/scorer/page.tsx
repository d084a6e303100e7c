import { Link } from '@/app/_components/link';
import { Note } from '@/app/_components/notice';
import { PageHeader } from '@/app/_components/page-header';
import { ScorerFolder } from '@/app/_folder/scorer-folder';
import { clubPageHandler } from '@/app/_server/page-handler';
import { may } from '@/lib/core/policy';
import { Section } from '@/lib/reports/section';

export const metadata = { title: 'Scoring program' };

export default clubPageHandler('runEvents', ({ ctx, club: { id, slug }, federation }) => {
  const cannot = (
    <Note title="This browser can't look in a folder">
      Use Chrome or Edge on the scoring computer, with JavaScript on and an address that starts with https. In any
      browser you can drop the file on <Link href={`/club/${slug}`}>the desk</Link>.
    </Note>
  );
  return (
    <>
      <PageHeader
        title="Scoring program"
        lead="Show Overtrick once where your scorer saves its results. From then on each session is on the desk, one click from review. There is nothing to install."
        back={{ href: `/club/${slug}/settings`, label: 'More' }}
      />
      <ScorerFolder club={{ id, slug }} timeZone={federation.timeZone} explain otherwise={cannot} />
      <noscript>{cannot}</noscript>
      <Section title="With nobody at the desk" look="tight">
        <p>
          Somebody at ease with computers can have the scoring computer send each file by itself. Programmers can send
          results from a program of their own.
        </p>
        {may(ctx.actor, 'manageClub', id) ? (
          <Link href={`/club/${slug}/tokens`}>Send results unattended</Link>
        ) : (
          <p>Both need a token, which the club's administrator makes here.</p>
        )}
      </Section>
    </>
  );
});
