import { finalize, prepareUpload, TABLES } from './director';
import { median, printTable, showMs, showRatio, showSize } from './figures';
import { type PageOf, PUBLIC_PAGES, simplestPage } from './public-pages';
import { nth, type Site } from './site';

const TARGETS = { growth: 1.5, page: 5, upload: 10 };
const SIMPLEST = 'Simplest page';
const UPLOAD = `Upload to review, ${TABLES} tables`;
const FINALIZE = `Finalize to report, ${TABLES} tables`;

/** Every page and size takes its turn in each round, so that all meet the same load. The first rounds only warm up. */
export async function timePages(sites: readonly Site[], rounds: number): Promise<void> {
  const times = new Map<string, number[][]>();
  for (let turn = 0; turn < 2 * rounds; turn++) {
    const note = (name: string, site: Site, ms: number): void => {
      if (!times.has(name))
        times.set(
          name,
          Array.from(sites, () => []),
        );
      if (turn >= rounds) times.get(name)?.[sites.indexOf(site)]?.push(ms);
    };
    const inTurn = turn % 2 ? sites : sites.toReversed();
    const open = async (name: string, page: PageOf): Promise<void> => {
      for (const site of inTurn) note(name, site, (await site.visitor.open(...page(site, turn))).ms);
    };
    for (const [name, page] of Object.entries(PUBLIC_PAGES)) {
      await open(SIMPLEST, simplestPage);
      await open(name, page);
    }
    for (const site of inTurn) {
      const club = nth(site.clubs, turn);
      const director = await site.signIn({ clubs: [club] });
      const review = await (await prepareUpload(site, director, club, turn))();
      note(UPLOAD, site, review.ms);
      note(FINALIZE, site, (await finalize(director, review)).ms);
    }
  }

  const simplest = (times.get(SIMPLEST) ?? []).map(median);
  const rows = [...times].map(([name, bySite]) => {
    const medians = bySite.map(median);
    const growth = (medians.at(-1) ?? 0) / (medians[0] ?? 0);
    const multiple = Math.max(...medians.map((ms, index) => ms / (simplest[index] ?? 0)));
    const isPage = name in PUBLIC_PAGES;
    const target = isPage ? TARGETS.page : name === UPLOAD ? TARGETS.upload : Infinity;
    return [
      name,
      ...medians.map(showMs),
      showRatio(growth, isPage ? TARGETS.growth : Infinity),
      showRatio(multiple, target),
    ];
  });
  const heading = ['Page', ...sites.map(({ entries }) => showSize(entries)), 'Growth', '× simplest'];
  printTable(`Pages, medians of ${rounds}`, [heading, ...rows]);
}
