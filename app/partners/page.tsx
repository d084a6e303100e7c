import { range, uniq } from 'es-toolkit';
import type { ReactElement } from 'react';
import { addDays, isDay } from '@/lib/core/calendar';
import { showComingDate } from '@/lib/core/club/wording';
import { WEEK, weekdayName } from '@/lib/core/stats/weekdays';
import { Empty } from '@/lib/reports/empty';
import { showRating } from '@/lib/reports/player/wording';
import { Section } from '@/lib/reports/section';
import { listConversations } from '@/lib/services/partner-finder/messages';
import { findPartners, viewOwnNotices } from '@/lib/services/partner-finder/notices';
import { type Choice, SelectField, TextField } from '../_components/fields';
import { ButtonLink, Link } from '../_components/link';
import { PageHeader } from '../_components/page-header';
import { Pager } from '../_components/pager';
import { QueryForm } from '../_components/query-form';
import { ClubField } from '../_public/club-field';
import styles from '../_public/public.module.css';
import { callService, signInPath } from '../_server/call-service';
import { pageHandler } from '../_server/page-handler';
import { withQuery } from '../_server/query';
import { OwnNotices } from '../me/find-a-partner/own-notices';
import { NoticeWhen } from './notice-when';

export const metadata = { title: 'Find a partner' };

/** This week's dates, any other that was asked for, and then the weekdays. */
function dayChoices(today: string, asked: string | undefined): Choice[] {
  const dates = uniq([...range(7).map((ahead) => addDays(today, ahead)), asked ?? today]);
  return [
    { value: '', label: 'Any day' },
    ...dates.map((date) => ({ value: date, label: showComingDate(date, today) })),
    ...WEEK.map((day) => ({ value: String(day), label: `Any ${weekdayName(day)}` })),
  ];
}

async function Invitation({ signedIn }: { signedIn: boolean }): Promise<ReactElement> {
  return (
    <>
      <PageHeader title="Find a partner" lead="See who is looking for a game, by club, day and rating." />
      <p>
        The partner finder is for players who have claimed their own page. You appear in it only if you ask to, and
        nobody sees your phone number or address.
      </p>
      <div className="cluster">
        {!signedIn && <ButtonLink href={await signInPath()} label="Sign in" look="primary" />}
        <ButtonLink href="/claim" label="Claim your page" />
      </div>
    </>
  );
}

async function Conversations(): Promise<ReactElement | null> {
  const conversations = await callService(listConversations, {});
  if (conversations.length === 0) return null;
  return (
    <Section title="Your messages">
      <ul className="card plain-list ruled">
        {conversations.map(({ personId, name, text, own }) => (
          <li key={personId}>
            <Link href={`/me/messages/${personId}`}>
              <b>{name}</b>
            </Link>
            <p className={`small ${styles.message}`}>{`${own ? 'You wrote' : 'They wrote'}: ${text}`}</p>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export default pageHandler('browse', async ({ ctx, query, federation: { today } }) => {
  if (ctx.actor.personId === null) return <Invitation signedIn={ctx.actor.userId !== null} />;
  const { club, day, lowest, highest, page } = query;
  const filters = { club, day, lowest, highest };
  const date = day && isDay(day) ? day : undefined;
  const found = await findPartners(ctx, { ...filters, date, page });
  const ask = withQuery('/me/find-a-partner/date', { club: found.club?.slug, occasion: query.occasion });
  return (
    <>
      <PageHeader title="Find a partner" lead="These players are looking for a game.">
        <ButtonLink href={ask} label="Ask for a partner on a date" look="primary" />
        <ButtonLink href="/me/find-a-partner" label="Join or leave" />
      </PageHeader>
      <OwnNotices notices={await viewOwnNotices(ctx, {})} today={today} />
      <QueryForm action="/partners" className={styles.filters} submit="Search" primary>
        <ClubField club={found.club} any="Any club" />
        <SelectField key={day} name="day" label="Day" options={dayChoices(today, date)} defaultValue={day} />
        <TextField name="lowest" label="Rating from" type="number" min={0} max={100} defaultValue={lowest} />
        <TextField name="highest" label="Rating up to" type="number" min={0} max={100} defaultValue={highest} />
      </QueryForm>
      {found.notices.length === 0 && (
        <Empty title="Nobody else is looking just now">
          Try another club or day, or ask so that others can find you.
        </Empty>
      )}
      <ul className="menu grid plain-list">
        {found.notices.map((notice) => (
          <li key={`${notice.id} ${notice.club.id} ${notice.occasion}`} className="card stack tight">
            <div className="cluster apart">
              <Link href={`/me/messages/${notice.id}`}>{`Write to ${notice.name}`}</Link>
              <span className="tag">
                {notice.grade ? `${notice.grade.name}, ${showRating(notice)}` : showRating(notice)}
              </span>
            </div>
            <NoticeWhen notice={notice} today={today} />
            {notice.note && <p className={`small muted ${styles.message}`}>{notice.note}</p>}
          </li>
        ))}
      </ul>
      <Pager page={found.page} more={found.more} href={(page) => withQuery('/partners', { ...filters, page })} />
      <Conversations />
    </>
  );
});
