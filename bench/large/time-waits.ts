import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { queryValues } from '@/db/database';
import { addMonths } from '@/lib/core/calendar';
import { writeCardsMembers } from '@/lib/core/formats/cards/write';
import { abfCheckDigit } from '@/lib/core/people/national-number';
import { Random } from '@/lib/core/random';
import type { Context } from '@/lib/services/context';
import { packSessions } from '@/lib/services/ratings/rating-inputs';
import { temporaryFolder } from '@/test/processes';
import { median, printTable, quantile, showMs, showRatio } from '../portal/figures';
import { personName } from '../portal/names';
import { formWith, type Visitor } from '../portal/visitor';
import { inventClubs, LAST_MONTH, publishEmptyLists } from './federation';
import { openSite, type Site } from './site';

const CLUB = { members: 67, pairs: 14, sessions: 240, daysApart: 3 };
/** Requests are this many idle times apart, so that the reader is never most of the load. */
const SPACING = 8;
const IDLE_ASKS = 40;
const TARGET = 20;

function membersFile(rows: number): File {
  const random = new Random(1);
  const members = Array.from({ length: rows }, (_, n) => ({
    nationalNumber: `${100_003 + n}${abfCheckDigit(String(100_003 + n))}`,
    ...personName(random),
    clubNumber: String(n + 1),
    address1: `${n} Invented Street`,
    paidTo: '2039-03-31',
    lastIn: '2020-01-31',
  }));
  return new File([writeCardsMembers(members)], 'members.csv');
}

/** Drops the file, waits for its preview, saves it and waits for that, as a browser without JavaScript would. */
async function loadMembers(visitor: Visitor, list: string, file: File): Promise<void> {
  const drop = formWith((await visitor.open(`${list}/load`, 'Drop the members file')).html(), 'file');
  drop.set('file', file);
  const { location: path = '' } = await visitor.submit(`${list}/load`, drop, 'Checking');
  const until = async (page: string, done: (html: string) => boolean): Promise<string> => {
    for (;;) {
      const html = (await visitor.open(page, '<h1')).html();
      if (done(html)) return html;
      await sleep(3000);
    }
  };
  const preview = await until(path, (html) => !html.includes('<progress'));
  await visitor.submit(path, formWith(preview, 'version'), '<progress');
  await until(`${list}?search=nobody`, (html) => !html.includes('is being saved'));
}

/** It asks by the clock and not after each answer, so that a long stall counts once for every reader who would meet it. */
async function waitsDuring(
  { centre, facts }: Site<string[]>,
  everyMs: number,
  going: () => boolean,
): Promise<number[]> {
  const answers: Promise<number>[] = [];
  do {
    const id = facts[answers.length % facts.length];
    answers.push(centre.open(`/events/${id}`, 'Pat P').then(({ ms }) => ms));
    await sleep(everyMs);
  } while (going());
  return Promise.all(answers);
}

/** How long an event's page takes while each long piece of work is done, against its time when nothing is. */
export async function timeWaits(
  server: string | undefined,
  parts: string[],
  { entries, rows }: Record<'entries' | 'rows', number>,
): Promise<void> {
  const works: Record<string, (site: Site<string[]>, file: File) => Promise<void>> = {
    backup: (site) => site.command(['backup', temporaryFolder()]),
    'month-end': (site) => site.command(['month-end', '--publish']),
    members: ({ centre }, file) => loadMembers(centre, '/centre/players', file),
    'club-members': ({ centre }, file) => loadMembers(centre, '/club/club-0/members', file),
  };
  const chosen = parts.filter((name) => name in works);
  if (chosen.length === 0) return;
  const file = membersFile(chosen.some((name) => name.endsWith('members')) ? rows : 0);
  const site = await openSite(server, async (ctx: Context) => {
    const { db } = ctx;
    await inventClubs(db, { ...CLUB, name: 'club', clubs: Math.ceil(entries / (CLUB.sessions * CLUB.pairs)) });
    await packSessions(db, sql`true`);
    await publishEmptyLists(ctx, addMonths(LAST_MONTH, -1));
    // The schedule holds off while results seem to be arriving, which leaves last month's list for the benchmark.
    await db.execute(sql`update revisions set finalized_at = now() where id = (select id from revisions limit 1)`);
    return queryValues(db, sql`select id from events order by id limit 500`);
  });
  const alone = [];
  for (const id of site.facts.slice(0, 2 * IDLE_ASKS))
    alone.push((await site.centre.open(`/events/${id}`, 'Pat P')).ms);
  const idle = median(alone.slice(IDLE_ASKS));
  const table = [['Work', 'Took', 'Requests', 'Median', '99th percentile', 'Slowest', '× idle', 'Peak memory']];
  for (const name of chosen) {
    let took = 0;
    const started = performance.now();
    const work = works[name]?.(site, file).finally(() => {
      took = performance.now() - started;
    });
    const [waits] = await Promise.all([waitsDuring(site, SPACING * idle, () => took === 0), work]);
    // Counted from the slow end, so that of fewer than a hundred it is the slowest.
    const tail = -quantile(
      waits.map((ms) => -ms),
      0.01,
    );
    const times = [median(waits), tail, Math.max(...waits)].map(showMs);
    table.push([name, showMs(took), `${waits.length}`, ...times, showRatio(tail / idle, TARGET), site.peakMemory()]);
  }
  printTable(`An event's page meanwhile, which takes ${showMs(idle)} when idle`, table);
  await site.close();
}
