import { Empty } from '@/lib/reports/empty';
import { Section } from '@/lib/reports/section';
import { searchSite } from '@/lib/services/results/search';
import { PageHeader } from '../_components/page-header';
import { EventList } from '../_public/event-list';
import { PlayerList } from '../_public/player-list';
import { SearchBox } from '../_public/search-box';
import { pageHandler } from '../_server/page-handler';
import { withQuery } from '../_server/query';

export const metadata = { title: 'Search' };

export default pageHandler('browse', async ({ ctx, query: { q } }) => {
  const { players, morePlayers, clubs, events } = await searchSite(ctx, { q });
  return (
    <>
      <PageHeader title="Search" />
      <SearchBox action="/search" label="Find a player, club or event" q={q} />
      {q?.trim() && players.length + clubs.length + events.length === 0 && (
        <Empty title="Nothing found">
          Try a surname alone, or one word of a club's or an event's name. A player appears after their first result.
        </Empty>
      )}
      {clubs.length > 0 && (
        <Section title="Clubs">
          <ul className="card plain-list ruled">
            {clubs.map(({ slug, name, region }) => (
              <li key={slug}>
                <a href={`/clubs/${slug}`}>
                  <b>{name}</b>
                </a>
                <div className="small muted">{region}</div>
              </li>
            ))}
          </ul>
        </Section>
      )}
      {players.length > 0 && (
        <Section title="Players">
          <PlayerList players={players} />
          {morePlayers && <a href={withQuery('/ratings', { q, sort: 'name' })}>More players of that name</a>}
        </Section>
      )}
      {events.length > 0 && (
        <Section title="Events">
          <EventList events={events} />
        </Section>
      )}
    </>
  );
});
