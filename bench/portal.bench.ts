// The production build on PostgreSQL, at the size of a nation. docs/performance.md has the options and the figures.
import { parseArgs } from 'node:util';
import { findPostgres, startPostgres } from '@/test/postgres-server';
import { readIntoMemory } from './portal/databases';
import { forgetDirectors } from './portal/director';
import { openSite, type Site } from './portal/site';
import { timeBackup } from './portal/time-backup';
import { timeCrowd } from './portal/time-crowd';
import { timeMonthEnd } from './portal/time-month-end';
import { timeOtherPages } from './portal/time-other-pages';
import { timePages } from './portal/time-pages';

const { values } = parseArgs({
  options: {
    entries: { type: 'string', default: '1000000,10000000' },
    rounds: { type: 'string', default: '41' },
    only: { type: 'string', default: 'pages,other-pages,month-end,crowd' },
    server: { type: 'string' },
  },
});

const PARTS: Record<string, (sites: Site[]) => Promise<void>> = {
  pages: (sites) => timePages(sites, Number(values.rounds)),
  'other-pages': (sites) => timeOtherPages(sites, Number(values.rounds)),
  'month-end': timeMonthEnd,
  crowd: timeCrowd,
  backup: timeBackup,
};

const sizes = values.entries.split(',').map(Number);
const parts = values.only
  .split(',')
  .map((name) => PARTS[name] ?? refuse(`--only takes ${Object.keys(PARTS).join(', ')}.`));
if (!sizes.every((size) => Number.isInteger(size) && size >= 20_000))
  refuse('--entries takes whole numbers from 20000.');
if (!(Number(values.rounds) >= 1)) refuse('--rounds takes a number from 1.');
if (!values.server && !findPostgres())
  refuse('This benchmark needs PostgreSQL. Install it, or name a server with --server.');

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

const own = values.server ? null : await startPostgres({ shared_buffers: '2GB', max_wal_size: '4GB' });
// The server outlives this process unless it is stopped, and its files come to gigabytes.
process.once('SIGINT', () => void Promise.resolve(own?.remove()).finally(() => process.exit(130)));
const sites: Site[] = [];
try {
  for (const entries of sizes) sites.push(await openSite(values.server ?? own?.url ?? '', entries));
  for (const part of parts) {
    for (const { db } of sites) await forgetDirectors(db).then(() => readIntoMemory(db));
    await part(sites);
  }
  const errors = sites.flatMap((site) => site.errors());
  if (errors.length > 0) throw new Error(`The portal logged errors:\n${errors.slice(0, 5).join('\n')}`);
} finally {
  for (const site of sites) await site.close();
  await own?.remove();
}
