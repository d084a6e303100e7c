import { ActionForm } from '@/app/_components/action-form';
import { RadioField, TextAreaField } from '@/app/_components/fields';
import { Link } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { QueryForm } from '@/app/_components/query-form';
import { ClubField } from '@/app/_public/club-field';
import { occasionOf } from '@/lib/core/club/programme';
import { atTime, showComingDate, showDifference } from '@/lib/core/club/wording';
import { Empty } from '@/lib/reports/empty';
import { viewDatesToAskFor } from '@/lib/services/partner-finder/ask';
import { askForDate } from '../../actions';
import { ownPageHandler } from '../../own-player';

export const metadata = { title: 'Ask for a partner' };

export default ownPageHandler(async ({ ctx, query }) => {
  const { club, today, dates, cancelled } = await viewDatesToAskFor(ctx, {
    club: query.club,
    occasion: query.occasion,
  });
  const options = dates.map((each) => ({
    value: occasionOf(each),
    label: atTime(showComingDate(each.date, today), each.time),
    hint: [each.session.name, showDifference(each)].filter(Boolean).join('. '),
  }));
  const chooseClub = (
    <QueryForm action="/me/find-a-partner/date" submit="Show its sessions">
      <ClubField club={club} />
    </QueryForm>
  );
  return (
    <>
      <PageHeader
        title="Ask for a partner"
        lead="Players who have signed in will see your name, and your rating unless it is private. Your notice comes down by itself when the session begins."
        back={{ href: '/partners', label: 'Find a partner' }}
      />
      {!club && query.club && <Empty title="We can’t find that club">Try part of its name.</Empty>}
      {club && dates.length === 0 && (
        <Empty title={`${club.name} has no coming sessions listed`}>
          <p>
            You can still <Link href="/me/find-a-partner">say which days you can play</Link>.
          </p>
        </Empty>
      )}
      {club && dates.length > 0 ? (
        <>
          <details key={club.id}>
            <summary>Another club</summary>
            {chooseClub}
          </details>
          <ActionForm action={askForDate} values={{ club: club.id, slug: club.slug }} submit="Ask for a partner">
            <RadioField
              name="occasion"
              label={`Which session at ${club.name}?`}
              hint={cancelled
                .map(({ session, date }) => `${showComingDate(date, today)}: ${session.name} is cancelled.`)
                .join(' ')}
              options={options}
              defaultValue={query.occasion}
            />
            <TextAreaField
              name="note"
              label="A note (optional)"
              hint="Such as the system that you play."
              maxLength={200}
              rows={2}
            />
          </ActionForm>
        </>
      ) : (
        chooseClub
      )}
    </>
  );
});
