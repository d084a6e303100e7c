// A crowd of visitors on the demo's public pages. docs/performance.md has the options and the figures.
import { cpSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { packagePath } from '@/lib/system/package-path';
import { cleanUp, launchPortal, overtrick, type RunningPortal, temporaryFolder } from '@/test/processes';
import { createServerDatabase } from '@/test/template';
import { median, printTable, showMs } from './portal/figures';
import { crawlPages, launchBareServer, processorMs, startCrowd } from './readers/crowd';
import { timeFinalizes } from './readers/finalizes';
import { timePlayers } from './readers/players';

const { values } = parseArgs({
  options: {
    seconds: { type: 'string', default: '6' },
    data: { type: 'string' },
    server: { type: 'string' },
    beside: { type: 'string' },
  },
});

const [READERS, PAGES, ROUNDS] = [50, 100, 3];
const endings: (() => Promise<unknown>)[] = [];

type Serve = (env?: Record<string, string>) => Promise<RunningPortal>;

/** Makes the demo as that checkout does. What it gives starts a portal on it. */
async function prepareDemo(checkout: string, seeded?: string): Promise<Serve> {
  const made = seeded ?? temporaryFolder();
  if (!seeded) await (await launchPortal({ command: 'demo', data: made, checkout })).stop();
  const copy = (): string => {
    const folder = temporaryFolder();
    cpSync(made, folder, { recursive: true });
    return folder;
  };
  if (!values.server) return (env) => launchPortal({ command: 'demo', data: copy(), env, checkout, tuned: true });

  const backup = join(temporaryFolder(), 'demo.otbackup');
  const { url, drop } = await createServerDatabase(values.server);
  endings.push(drop);
  const onServer = { DATABASE_URL: url, WEB_PROCESSES: process.env.WEB_PROCESSES ?? '' };
  const saved = await overtrick(['backup', backup, '--data', copy()], {}, { checkout });
  const restored = await overtrick(['restore', backup], onServer, { checkout });
  if (restored.code !== 0) throw new Error(saved.stderr + restored.stderr);
  return (env) => launchPortal({ args: ['--no-jobs'], env: { ...onServer, ...env }, checkout, tuned: true });
}

try {
  const serve = await prepareDemo(packagePath(), values.data);
  const portal = await serve();
  const pages = await crawlPages(portal.url, PAGES);
  const paths = pages.map(({ path }) => path);
  const subjects = [
    { name: 'Bare Node server', server: await launchBareServer(pages), paths },
    { name: 'This checkout', server: portal, paths },
  ];
  if (values.beside) {
    const server = await (await prepareDemo(resolve(values.beside)))();
    const theirs = await crawlPages(server.url, PAGES);
    subjects.push({ name: 'The other checkout', server, paths: theirs.map(({ path }) => path) });
  } else {
    const server = await serve({ KEPT_PAGES_MB: '0', WEB_PROCESSES: '1' });
    subjects.push({ name: 'Keeping nothing, on one process', server, paths });
  }

  await timePlayers(subjects.slice(1, values.beside ? 3 : 2));

  // They take turns, so that they meet the same load. The first round only warms them up.
  const rounds = subjects.map(() => ({ rates: [] as number[], costs: [] as number[] }));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, { server, paths }] of subjects.entries()) {
      const [before, started] = [processorMs(server.child.pid!), performance.now()];
      const crowd = startCrowd(server.url, paths, READERS);
      await Promise.all([
        crowd.forSeconds(Number(values.seconds) / ROUNDS),
        round === 0 && crowd.forPages(server === portal ? 400 * PAGES : PAGES),
      ]);
      const { length } = await crowd.stop();
      if (round === 0) continue;
      rounds[index]!.rates.push((1000 * length) / (performance.now() - started));
      rounds[index]!.costs.push((processorMs(server.child.pid!) - before) / length);
    }
  }
  const figures = rounds.map(({ rates, costs }) => ({ rate: median(rates), cost: median(costs) }));
  const bare = figures[0]!;
  printTable(`${READERS} readers over ${paths.length} pages`, [
    ['Server', 'Pages a second', '× bare', 'Processor time a page', '× bare'],
    ...figures.map(({ rate, cost }, index) => [
      subjects[index]!.name,
      ...[rate.toFixed(0), (rate / bare.rate).toPrecision(2)],
      ...[`${cost.toPrecision(3)} ms`, (cost / bare.cost).toFixed(1)],
    ]),
  ]);
  const withReact = pages.filter(({ scripts }) => scripts > 0).length;
  const unkept = pages.flatMap(({ path, headers }) => (headers.etag ? [] : path));
  if (unkept.length > 0) console.log(`\nThese pages are not kept: ${unkept.join(' ')}`);
  const size = median(pages.map(({ body }) => body.length)) / 1024;
  console.log(`\n${withReact} of the pages load scripts. The median page is ${size.toFixed(1)} KB gzipped.`);

  for (const { server } of subjects) if (server !== portal) await server.kill();
  const { alone, among, waits } = await timeFinalizes(portal.url, paths);
  const pair = (times: number[]): string =>
    `${showMs(median(times))}, ${showMs(times.reduce((a, b) => Math.max(a, b)))}`;
  printTable('A finalize, to its report: median, slowest', [
    ['Alone', 'Among 200 readers', 'Ratio of the medians', 'A reader’s page meanwhile'],
    [pair(alone), pair(among), (median(among) / median(alone)).toFixed(2), pair(waits)],
  ]);
  if (portal.stderr()) throw new Error(`The portal logged:\n${portal.stderr()}`);
} finally {
  cleanUp();
  for (const end of endings) await end();
}
