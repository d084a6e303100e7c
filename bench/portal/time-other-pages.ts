import { median, printTable, showMs, showSize } from './figures';
import { nth, type Site } from './site';

/** The pages that have no target, by who opens them. CLUB, PLAYER and SURNAME are filled in. */
const PAGES = {
  visitor: [
    '/',
    '/clubs',
    '/clubs/CLUB',
    '/clubs/CLUB/results',
    '/clubs/CLUB/ladder',
    '/clubs/CLUB/improved',
    '/clubs/CLUB/partnerships',
    '/clubs/CLUB/attendance',
    '/club-strength',
    '/accuracy',
    '/how-ratings-work',
    '/lists',
    '/partners',
  ],
  player: ['/me', '/me/statement', '/me/partners'],
  club: [
    '/club/CLUB',
    '/club/CLUB/events',
    '/club/CLUB/members',
    '/club/CLUB/members/lapsing',
    '/club/CLUB/exemptions',
  ],
  centre: [
    '/centre/month-end',
    '/centre/players',
    '/centre/players?q=SURNAME',
    '/centre/players/PLAYER',
    '/centre/clubs',
    '/centre/events',
    '/centre/events/exemptions',
    '/centre/past',
    '/centre/audit',
  ],
};

const WARM_UP = 3;

export async function timeOtherPages(sites: readonly Site[], rounds: number): Promise<void> {
  const times = new Map(
    Object.values(PAGES).flatMap((paths) => paths.map((path) => [path, sites.map((): number[] => [])])),
  );
  for (let turn = 0; turn < WARM_UP + rounds; turn++) {
    for (const [index, site] of sites.entries()) {
      const [club, player] = [nth(site.clubs, turn), nth(site.players, turn)];
      const visitors = {
        visitor: site.visitor,
        player: await site.signIn({ personId: player.id }),
        club: await site.signIn({ clubs: [club] }),
        centre: await site.signIn({ national: true }),
      };
      for (const who of Object.keys(PAGES) as (keyof typeof PAGES)[]) {
        for (const path of PAGES[who]) {
          const filled = path
            .replace('CLUB', club.slug)
            .replace('PLAYER', player.id)
            .replace('SURNAME', player.surname);
          const { ms } = await visitors[who].open(filled, '<h1');
          if (turn >= WARM_UP) times.get(path)?.[index]?.push(ms);
        }
      }
    }
  }
  printTable(`Other pages, medians of ${rounds}`, [
    ['Page', ...sites.map(({ entries }) => showSize(entries))],
    ...[...times].map(([path, bySite]) => [path, ...bySite.map(median).map(showMs)]),
  ]);
}
