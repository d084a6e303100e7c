import { median, printTable, showMs, showRatio } from '../portal/figures';
import { inventClubs, LAST_MONTH, publishEmptyLists } from './federation';
import { openSite } from './site';

const CLUBS = [300, 3000];
const ROUNDS = 21;
const PAGES = {
  '/centre/events/exemptions': 'Exemptions by club',
  '/club-strength': 'Clubs that can be compared',
  '/centre/month-end': 'The lists are up to date',
};

/** These pages read a row for each club and none of its results, so the federations have few results and real numbers of clubs. */
export async function timeCentre(server?: string): Promise<void> {
  const sites = [];
  for (const clubs of CLUBS) {
    const site = await openSite(server, async (ctx) => {
      await inventClubs(ctx.db, { name: 'club', clubs, members: 0, sessions: 4, daysApart: 31, pairs: 7 });
      await publishEmptyLists(ctx, LAST_MONTH);
    });
    sites.push(site);
  }
  const rows = [];
  for (const [path, expected] of Object.entries(PAGES)) {
    const times = sites.map((): number[] => []);
    for (let turn = 0; turn < 2 * ROUNDS; turn++)
      for (const [index, { centre }] of sites.entries()) times[index]?.push((await centre.open(path, expected)).ms);
    const [small = 0, large = 0] = times.map((each) => median(each.slice(ROUNDS)));
    rows.push([path, showMs(small), showMs(large), showRatio(large / small, 1.5)]);
  }
  printTable(`The centre's pages, medians of ${ROUNDS}`, [
    ['Page', ...CLUBS.map((clubs) => `${clubs} clubs`), 'Growth'],
    ...rows,
  ]);
  for (const site of sites) await site.close();
}
