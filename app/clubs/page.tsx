import { showShortDay } from '@/lib/core/display';
import { showWeekdays, WEEK } from '@/lib/core/stats/weekdays';
import { Empty } from '@/lib/reports/empty';
import { browseClubs } from '@/lib/services/clubs/public-clubs';
import { ButtonLink } from '../_components/link';
import { PageHeader } from '../_components/page-header';
import { Pager } from '../_components/pager';
import styles from '../_public/club.module.css';
import { ClubLogo } from '../_public/club-logo';
import { SearchBox } from '../_public/search-box';
import { pageHandler } from '../_server/page-handler';
import { withQuery } from '../_server/query';

export const metadata = { title: 'Clubs' };

export default pageHandler('browse', async ({ ctx, query: { q, page } }) => {
  const clubs = await browseClubs(ctx, { q, page });
  return (
    <>
      <PageHeader title="Clubs" lead="When each club plays, with its results and its ladder.">
        <ButtonLink href="/where-to-play" label="Where can I play this week?" />
      </PageHeader>
      <SearchBox action="/clubs" label="Club's name or region" q={q} />
      {clubs.total === 0 && (
        <Empty title={q ? 'No club matches' : 'No clubs yet'}>
          {q ? 'Try just one word of its name.' : 'The national administrator adds them.'}
        </Empty>
      )}
      <ul className="menu grid plain-list">
        {clubs.rows.map(({ slug, name, region, lastPlayed, logo, weekdays }) => (
          <li key={slug} className="card">
            <div className={styles.head}>
              <div>
                <a href={`/clubs/${slug}`}>{name}</a>
                {region && <p>{region}</p>}
              </div>
              <ClubLogo path={logo} small />
            </div>
            {weekdays.length > 0 && (
              <p className="small">
                {weekdays.length === WEEK.length ? 'Plays every day' : `Plays on ${showWeekdays(weekdays)}`}
              </p>
            )}
            <p className="small muted">
              {lastPlayed ? `Latest result: ${showShortDay(lastPlayed)}` : 'No results yet'}
            </p>
          </li>
        ))}
      </ul>
      <Pager page={clubs.page} pages={clubs.pages} href={(page) => withQuery('/clubs', { q, page })} />
    </>
  );
});
