import { occasionOf } from '@/lib/core/club/programme';
import { showComingDate, showDate, showUsual } from '@/lib/core/club/wording';
import { showWeekday } from '@/lib/core/display';
import { groupBy } from '@/lib/core/group-by';
import { Empty } from '@/lib/reports/empty';
import { Section } from '@/lib/reports/section';
import { whereToPlay } from '@/lib/services/club-page/where-to-play';
import { listRegions } from '@/lib/services/clubs/find';
import { SelectField, TextField } from '../_components/fields';
import { Link } from '../_components/link';
import { PageHeader } from '../_components/page-header';
import { Pager } from '../_components/pager';
import { QueryForm } from '../_components/query-form';
import styles from '../_public/club.module.css';
import { Difference } from '../_public/diary';
import form from '../_public/public.module.css';
import { pageHandler } from '../_server/page-handler';
import { withQuery } from '../_server/query';

export const metadata = { title: 'Where can I play this week?' };

export default pageHandler('browse', async ({ ctx, query: { region, day, q, page } }) => {
  const filters = { region, day, q };
  const { today, week, games, ...paging } = await whereToPlay(ctx, { ...filters, page });
  const regions = await listRegions(ctx, {});
  const days = week.map(({ date, weekday }, ahead) => ({
    value: String(weekday),
    label: ahead < 2 ? showComingDate(date, today) : showWeekday(date),
  }));
  return (
    <>
      <PageHeader title="Where can I play this week?" lead="What the clubs have on in the next seven days." />
      <QueryForm key={withQuery('', filters)} action="/where-to-play" className={form.filters} submit="Search" primary>
        {regions.length > 1 && (
          <SelectField
            name="region"
            label="Region"
            defaultValue={region}
            options={[{ value: '', label: 'Anywhere' }, ...regions.map((name) => ({ value: name, label: name }))]}
          />
        )}
        <SelectField name="day" label="Day" defaultValue={day} options={[{ value: '', label: 'Any day' }, ...days]} />
        <TextField name="q" type="search" label="Town or club" defaultValue={q} maxLength={100} />
      </QueryForm>
      {games.length === 0 && (
        <Empty title="Nothing is listed">
          <p>
            {region || day || q ? 'Try another day, or look further afield. ' : ''}
            Not every club lists its sessions, so <Link href={withQuery('/clubs', { q: region })}>see the clubs</Link>{' '}
            too.
          </p>
        </Empty>
      )}
      {[...groupBy(games, ({ date }) => date)].map(([date, onDay]) => (
        <Section key={date} title={`${date === today ? 'Today, ' : ''}${showDate(date, today)}`} look="tight">
          <ul className={`menu grid plain-list ${styles.games}`}>
            {onDay.map((game) => (
              <li key={game.club.id + occasionOf(game)} className="card">
                <a href={`/clubs/${game.club.slug}`}>{game.club.name}</a>
                <div>
                  {game.time && <b className={styles.time}>{`${game.time} `}</b>}
                  {game.session.name} <Difference line={game} today={today} />
                </div>
                {!game.time && <div className="small">Ask the club for the time</div>}
                {game.usual && <div className="small">{showUsual(game.usual)}</div>}
                <div className={`small muted ${styles.lines}`}>
                  {[game.reason, game.session.note, game.address?.replaceAll('\n', ', ') ?? game.club.region]
                    .filter(Boolean)
                    .join('\n')}
                </div>
              </li>
            ))}
          </ul>
        </Section>
      ))}
      <Pager {...paging} href={(page) => withQuery('/where-to-play', { ...filters, page })} />
    </>
  );
});
