import { ActionForm } from '@/app/_components/action-form';
import { Link } from '@/app/_components/link';
import { clubPageHandler } from '@/app/_server/page-handler';
import { addDays } from '@/lib/core/calendar';
import { showDate } from '@/lib/core/club/wording';
import { Section } from '@/lib/reports/section';
import { listClubNotices } from '@/lib/services/club-page/notices';
import { addNotice } from '../_public-page/actions';
import { PublicPageHeader } from '../_public-page/header';
import { NoticeFields } from './notice-fields';

export const metadata = { title: 'The club’s notices' };

export default clubPageHandler('runEvents', async ({ ctx, club, query: { done } }) => {
  const { today, notices } = await listClubNotices(ctx, { clubId: club.id });
  return (
    <>
      <PublicPageHeader club={club} current="notices" done={done} />
      {notices.length > 0 && (
        <ul className="card plain-list ruled split-rows">
          {notices.map(({ key, title, until }) => (
            <li key={key}>
              <div>
                <b>{title}</b>
                <div className="small muted">{`${until < today ? 'Came down after' : 'Up until'} ${showDate(until, today)}`}</div>
              </div>
              <Link href={`/club/${club.slug}/notices/${key}`}>
                Change<span className="visually-hidden">{`: ${title}`}</span>
              </Link>
            </li>
          ))}
        </ul>
      )}
      <Section title="Put up a notice">
        <ActionForm action={addNotice} values={{ clubId: club.id }} clear submit="Put it up">
          <NoticeFields until={addDays(today, 14)} />
        </ActionForm>
      </Section>
    </>
  );
});
