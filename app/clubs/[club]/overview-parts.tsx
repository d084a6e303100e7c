import type { ReactElement, ReactNode } from 'react';
import { Link } from '@/app/_components/link';
import { CalendarLinks, subscriptionUrl } from '@/app/_public/calendar-links';
import styles from '@/app/_public/club.module.css';
import { daysBetween } from '@/lib/core/calendar';
import { atTime, showDate, showRule, showUsual } from '@/lib/core/club/wording';
import { showFigure } from '@/lib/core/display';
import { formatPlace } from '@/lib/core/scoring/places';
import { showResult } from '@/lib/core/session/show-result';
import { GradeMark } from '@/lib/reports/club/figures';
import { PlayerName, PlayerNames } from '@/lib/reports/club/names';
import { eventSize } from '@/lib/reports/club/results';
import { Section } from '@/lib/reports/section';
import type { ClubDetails } from '@/lib/services/club-page/details';
import type { viewClubOverview } from '@/lib/services/club-page/overview';
import type { Podium } from '@/lib/services/club-page/winners';
import type { Ladder } from '@/lib/services/club-tables/ladder';
import type { ResultOf } from '@/lib/services/service';

type Overview = ResultOf<typeof viewClubOverview>;

export function Notices({ notices }: Pick<Overview, 'notices'>): ReactNode {
  if (notices.length === 0) return null;
  return (
    <section className="grid">
      <h2 className="visually-hidden">Notices</h2>
      {notices.map(({ key, title, text }) => (
        <div key={key} className={`card stack tight ${styles.pinned}`}>
          <h3>{title}</h3>
          {text && <p className={styles.lines}>{text}</p>}
        </div>
      ))}
    </section>
  );
}

function PodiumList({ title, places }: Podium): ReactElement {
  return (
    <div>
      {title && <h4 className={`small muted ${styles.field}`}>{title}</h4>}
      <ol className={`plain-list ${styles.podium}`}>
        {places.map((line, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: places can be tied, and the order never changes
          <li key={index} className={line.place === 1 ? styles.winner : undefined}>
            <span>{formatPlace(line)}</span>
            <span>
              {line.teamName && `${line.teamName}: `}
              <PlayerNames players={line.players} />
            </span>
            <span className="nowrap">{showResult(line.result)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function Winners({ latest, today }: Pick<Overview, 'latest' | 'today'>): ReactNode {
  const [first] = latest;
  if (!first) return null;
  const whose = ['Today’s', 'Yesterday’s'][daysBetween(first.date, today)] ?? 'Latest';
  return (
    <Section title={`${whose} winners`} look="tight">
      {latest.map((event) => (
        <div key={event.id} className="card stack tight">
          <h3>
            <a href={`/events/${event.id}`}>{event.name}</a>
          </h3>
          <p className="small muted">{`${showDate(event.date, today)} · ${eventSize(event)}`}</p>
          {event.podiums.map((podium) => (
            <PodiumList key={podium.title} {...podium} />
          ))}
          <a href={`/events/${event.id}`} className="no-print">
            Everybody’s score<span className="visually-hidden">{` in ${event.name}`}</span>
          </a>
        </div>
      ))}
    </Section>
  );
}

type WeeklyProps = Pick<Overview, 'weekly' | 'today'> & { baseUrl: string; calendar: string };

export function Weekly({ weekly, today, baseUrl, calendar }: WeeklyProps): ReactElement {
  return (
    <Section title="When we play" look="tight">
      {weekly.length > 0 && (
        <ul className="card plain-list ruled">
          {weekly.map((session) => (
            <li key={session.key}>
              <b>{session.name}</b>
              <div>{atTime(showRule(session, today), session.time)}</div>
              {session.usual && <div className="small">{showUsual(session.usual)}</div>}
              <div className={`small muted ${styles.lines}`}>
                {[session.place, session.note].filter(Boolean).join('\n')}
              </div>
            </li>
          ))}
        </ul>
      )}
      <details className="no-print">
        <summary>Put the sessions in your calendar</summary>
        <div className="card stack tight">
          <CalendarLinks baseUrl={baseUrl} path={calendar} />
          {weekly.length > 1 &&
            weekly.map(({ key, name }) => (
              <a key={key} href={subscriptionUrl(baseUrl, `${calendar}?session=${key}`)}>{`Only ${name}`}</a>
            ))}
        </div>
      </details>
    </Section>
  );
}

export function FindUs({ address, website, name, phone, email }: ClubDetails): ReactNode {
  if (!address && !website && !name && !phone && !email) return null;
  const map = `https://www.openstreetmap.org/search?${new URLSearchParams({ query: address?.replaceAll('\n', ', ') ?? '' })}`;
  const dialled = phone?.replace('(0)', '').replace(/[\s().-]/g, '') ?? '';
  return (
    <Section title="Find us" look="tight">
      <address className={`card ruled ${styles.lines} ${styles.address}`}>
        {address && (
          <div>
            <div>{address}</div>
            <a href={map} className="no-print">
              Look it up on a map
            </a>
          </div>
        )}
        {(name || phone || email) && (
          <div className="stack tight">
            {name && <b>{name}</b>}
            {phone && (/^\+?\d+$/.test(dialled) ? <a href={`tel:${dialled}`}>{phone}</a> : <span>{phone}</span>)}
            {email && <a href={`mailto:${email}`}>{email}</a>}
          </div>
        )}
        {website && (
          <div>
            <a href={website} rel="nofollow ugc">
              {website.replace(/^https?:\/\/|\/$/gi, '')}
            </a>
          </div>
        )}
      </address>
    </Section>
  );
}

const LADDER_ROWS = 5;

export function LadderTop({ club, rows: players }: Ladder): ReactNode {
  if (players.length === 0) return null;
  return (
    <Section title="Top of the ladder" look="tight">
      <ol className="card plain-list ruled split-rows">
        {players.slice(0, LADDER_ROWS).map((player) => (
          <li key={player.id}>
            <div>
              {`${player.rank}. `}
              <PlayerName {...player} />
            </div>
            <div>
              <span className={`small wide-only ${styles.grade}`}>
                {player.grade && <GradeMark grade={player.grade} />}
              </span>{' '}
              <b>{showFigure(player.rating)}</b>
            </div>
          </li>
        ))}
      </ol>
      <Link href={`/clubs/${club.slug}/ladder`} className="no-print">
        The whole ladder
      </Link>
    </Section>
  );
}
