import { showCount, showDay } from '@/lib/core/display';
import { Change } from '@/lib/reports/club/figures';
import { Empty } from '@/lib/reports/empty';
import { Section } from '@/lib/reports/section';
import { viewHome } from '@/lib/services/results/home';
import { ButtonLink, Link } from './_components/link';
import { EventList } from './_public/event-list';
import { PlayerList } from './_public/player-list';
import { SearchBox } from './_public/search-box';
import { Suits } from './_public/suits';
import { pageHandler } from './_server/page-handler';
import styles from './home.module.css';

export default pageHandler('browse', async ({ ctx }) => {
  const { asOf, ranked, top, risers, events, lastPlayed } = await viewHome(ctx, {});
  return (
    <>
      <section className={`baize ${styles.welcome}`}>
        <Suits className={styles.aces} />
        <h1>How did you do last night?</h1>
        {lastPlayed ? (
          <p className="cluster">
            <ButtonLink
              href={`/events/${lastPlayed.eventId}/evening?session=${lastPlayed.session}`}
              label="See my evening"
              look="primary"
            />
            <span className="lead">{`${lastPlayed.name}, ${showDay(lastPlayed.date)}`}</span>
          </p>
        ) : (
          <p className="lead">Results from every club, and a rating that allows for your partner and your opponents.</p>
        )}
        <SearchBox action="/search" label="Find a player, club or event" />
        <p>
          <Link href="/where-to-play">
            <b>Where can I play this week?</b>
          </Link>
        </p>
        <p>
          {ctx.actor.personId ? (
            <Link href="/me">Go to your own page</Link>
          ) : (
            <>
              Are you a player? <Link href="/claim">Claim your own page</Link>.
            </>
          )}
        </p>
      </section>
      <div className="split">
        <Section title="Latest results">
          {events.length === 0 ? (
            <Empty title="No results yet">
              <p>
                They appear here once a director <Link href="/club">uploads and finalizes</Link> a session.
              </p>
            </Empty>
          ) : (
            <EventList events={events} />
          )}
          <Link href="/clubs">Results club by club</Link>
        </Section>
        <div className="stack loose">
          <Section title="Top of the list">
            {top.length === 0 || asOf === null ? (
              <Empty title="No ratings to show yet">A list is made each month from the finalized results.</Empty>
            ) : (
              <>
                <PlayerList players={top} ranked />
                <Link href="/ratings">{`All ${showCount(ranked, 'rated player')}, at ${showDay(asOf)}`}</Link>
              </>
            )}
          </Section>
          {risers.length > 0 && (
            <Section title="Biggest rises">
              <PlayerList
                players={risers}
                aside={({ movement }) => (
                  <b>
                    <Change value={movement} />
                  </b>
                )}
              />
            </Section>
          )}
        </div>
      </div>
    </>
  );
});
