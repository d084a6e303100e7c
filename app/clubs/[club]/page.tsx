import type { Metadata } from 'next';
import type { ReactElement, ReactNode } from 'react';
import { Link } from '@/app/_components/link';
import styles from '@/app/_public/club.module.css';
import { Diary, isOff } from '@/app/_public/diary';
import { openClub } from '@/app/_server/club';
import { withNoticeboardCopy } from '@/app/_server/noticeboard-copy';
import { clubPageHandler } from '@/app/_server/page-handler';
import { type PageProps, withQuery } from '@/app/_server/query';
import { type DiaryLine, occasionOf, startOf } from '@/lib/core/club/programme';
import { showDate } from '@/lib/core/club/wording';
import { TopScore } from '@/lib/reports/club/results';
import { Empty } from '@/lib/reports/empty';
import { Section } from '@/lib/reports/section';
import { viewClubDetails } from '@/lib/services/club-page/details';
import { viewClubOverview } from '@/lib/services/club-page/overview';
import { type Ladder, viewLadder } from '@/lib/services/club-tables/ladder';
import type { Context } from '@/lib/services/context';
import { ClubHeader } from './club-page';
import { FindUs, LadderTop, Notices, Weekly, Winners } from './overview-parts';

export async function generateMetadata({ params }: PageProps<'club'>): Promise<Metadata> {
  return { title: (await openClub(params, 'browse')).name };
}

export default clubPageHandler('browse', async ({ ctx, club }) => {
  const details = await viewClubDetails(ctx, { clubId: club.id });
  const { today, now, notices, next, special, moreSpecial, weekly, latest, earlier } = await viewClubOverview(ctx, {
    clubId: club.id,
  });
  const ladder = (ctx: Context): Promise<Ladder> => viewLadder(ctx, { club: club.slug });
  const base = `/clubs/${club.slug}`;
  const findPartner = (line: DiaryLine, about: ReactElement): ReactNode =>
    !isOff(line) &&
    startOf(line) > now && (
      <Link
        className="small no-print"
        href={withQuery('/partners', { club: club.slug, day: line.date, occasion: occasionOf(line) })}
      >
        Find a partner{about}
      </Link>
    );
  return (
    <>
      <ClubHeader club={club} current="overview" />
      {details.about && <p className={styles.lines}>{details.about}</p>}
      <Notices notices={notices} />
      <div className="split">
        <div className="stack loose">
          {next.length > 0 && (
            <Section title="Coming up" look="tight">
              <Diary lines={next} today={today} action={findPartner} />
            </Section>
          )}
          <Winners latest={latest} today={today} />
          {latest.length === 0 && (
            <Empty title="No results yet">They appear here once a director has finalized a session.</Empty>
          )}
          {special.length > 0 && (
            <Section title="Dates for your diary" look="tight">
              <Diary lines={special} today={today} action={findPartner} />
              {moreSpecial.length > 0 && (
                <details>
                  <summary>Later dates</summary>
                  <Diary lines={moreSpecial} today={today} action={findPartner} />
                </details>
              )}
            </Section>
          )}
          {earlier.length > 0 && (
            <Section title="Recent results" look="tight">
              <ul className="card plain-list ruled">
                {earlier.map((event) => (
                  <li key={event.id}>
                    <a href={`/events/${event.id}`}>
                      <b>{event.name}</b>
                    </a>{' '}
                    <span className="small muted nowrap">{showDate(event.date, today)}</span>
                    <TopScore event={event} />
                  </li>
                ))}
              </ul>
              <Link href={`${base}/results`} className="no-print">
                All the club’s results
              </Link>
            </Section>
          )}
        </div>
        <div className="stack loose">
          {weekly.length + next.length > 0 && (
            <Weekly weekly={weekly} today={today} baseUrl={ctx.baseUrl} calendar={`${base}/calendar`} />
          )}
          <FindUs {...details} />
          {await withNoticeboardCopy(ctx, await ladder(ctx), ladder, (copy) => <LadderTop {...copy} />)}
        </div>
      </div>
    </>
  );
});
