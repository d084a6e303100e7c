import { ActionForm } from '@/app/_components/action-form';
import { TextField } from '@/app/_components/fields';
import { ButtonLink, Link } from '@/app/_components/link';
import { Diary, isOff } from '@/app/_public/diary';
import { clubPageHandler } from '@/app/_server/page-handler';
import { addDays } from '@/lib/core/calendar';
import { atTime, showRule, showUsual } from '@/lib/core/club/wording';
import { Empty } from '@/lib/reports/empty';
import { Section } from '@/lib/reports/section';
import { viewProgramme } from '@/lib/services/club-page/sessions';
import { close } from '../_public-page/actions';
import { PublicPageHeader } from '../_public-page/header';
import { Suggestions } from './suggestions';

export const metadata = { title: 'The club’s sessions' };

const DAYS_AT_FIRST = 28;

export default clubPageHandler('runEvents', async ({ ctx, club, query }) => {
  const { today, sessions, dates, suggestions } = await viewProgramme(ctx, { clubId: club.id });
  const base = `/club/${club.slug}/sessions`;
  const soon = dates.filter(
    ({ date }, index) => query.dates === 'all' || index < 4 || date < addDays(today, DAYS_AT_FIRST),
  );
  const suggested = suggestions.length > 0 && <Suggestions club={club} suggestions={suggestions} today={today} />;
  const add = (
    <div className="cluster">
      <ButtonLink href={`${base}/new`} label="Add a regular session" />
      <ButtonLink href={`${base}/new?kind=one-off`} label="Add a one-off" />
    </div>
  );
  if (sessions.length === 0) {
    return (
      <>
        <PublicPageHeader club={club} current="sessions" done={query.done} />
        {suggested ? (
          <Section title="Is this when you play?" look="card">
            {suggested}
          </Section>
        ) : (
          <Empty title="No sessions are listed">List them, and visitors will find you under “Where can I play?”.</Empty>
        )}
        {add}
      </>
    );
  }
  return (
    <>
      <PublicPageHeader club={club} current="sessions" done={query.done} />
      <Section title="When you play">
        <ul className="card plain-list ruled split-rows">
          {sessions.map((session) => (
            <li key={session.key}>
              <div>
                <b>{session.name}</b> {!session.time && <span className="tag warn">No time given</span>}
                <div>{atTime(showRule(session, today), session.time)}</div>
                {session.usual && <div className="small muted">{showUsual(session.usual)}</div>}
              </div>
              <Link href={`${base}/${session.key}`}>
                Change<span className="visually-hidden">{`: ${session.name}`}</span>
              </Link>
            </li>
          ))}
        </ul>
        {add}
        {suggested && (
          <details>
            <summary>Your results show other sessions too</summary>
            <div className="card">{suggested}</div>
          </details>
        )}
      </Section>
      {dates.length > 0 && (
        <Section title="Coming dates">
          <details>
            <summary>Close the club for some days</summary>
            <ActionForm
              action={close}
              values={{ clubId: club.id }}
              className="stack card"
              clear
              submit="Cancel every session on those days"
            >
              <div className="cluster bottom">
                <TextField name="from" type="date" label="First day closed" />
                <TextField name="to" type="date" label="Last day closed" />
              </div>
              <TextField name="reason" label="A message (optional)" maxLength={200} />
            </ActionForm>
          </details>
          <Diary
            lines={soon}
            today={today}
            action={(line, about) => (
              <Link href={`${base}/${line.session.key}/${line.usualDate}`}>
                {isOff(line) || line.state === 'changed' ? 'Change or put back' : 'Cancel or move'}
                {about}
              </Link>
            )}
          />
          {soon.length < dates.length && (
            <Link href={`${base}?dates=all`} scroll={false}>
              Show the whole year
            </Link>
          )}
        </Section>
      )}
    </>
  );
});
