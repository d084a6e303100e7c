import { sql } from 'drizzle-orm';
import { queryRows } from '@/db/database';
import { finalize, prepareUpload, TABLES } from './director';
import { median, printTable, quantile, showMs, showSize } from './figures';
import { PUBLIC_PAGES } from './public-pages';
import { nth, type Site } from './site';

const DIRECTORS = 50;
const READERS = 200;

/** Every director drops a file and finalizes it at the same moment, while readers ask for page after page. */
async function runCrowd(site: Site): Promise<string[]> {
  const ready = [];
  for (let turn = 0; turn < DIRECTORS; turn++) {
    const club = nth(site.clubs, turn);
    const director = await site.signIn({ clubs: [club] });
    ready.push({ director, upload: await prepareUpload(site, director, club, 1000 + turn) });
  }
  const [pages, finalized, failures] = [[] as number[], [] as number[], [] as unknown[]];
  const kinds = Object.values(PUBLIC_PAGES);
  let busy = true;
  let asked = 0;
  const started = performance.now();
  const readers = Array.from({ length: READERS }, async () => {
    while (busy) pages.push((await site.visitor.open(...nth(kinds, ++asked)(site, asked))).ms);
  }).map((reading) => reading.catch((error) => failures.push(error)));
  await Promise.all(
    ready
      .map(async ({ director, upload }) => finalized.push((await finalize(director, await upload())).ms))
      .map((working) => working.catch((error) => failures.push(error))),
  );
  busy = false;
  await Promise.all(readers);
  const seconds = (performance.now() - started) / 1000;

  const whole = await queryRows(
    site.db,
    sql`select from uploads u join sessions s on s.upload_id = u.id
      group by u.id having count(*) = 1 and bool_and(
        s.counting and (select count(expected) from entries where session_id = s.id) = ${2 * TABLES}
          and exists (select from rating_inputs where session_id = s.id)
          and (select count(*) from audit_log where event_id = s.event_id and action = 'event.finalize') = 1)`,
  );
  for (const failure of failures.slice(0, 5)) console.error(failure);
  if (failures.length > 0 || whole.length !== DIRECTORS) process.exitCode = 1;
  return [
    showSize(site.entries),
    String(failures.length),
    `${whole.length} of ${DIRECTORS}`,
    (pages.length / seconds).toFixed(0),
    `${showMs(median(pages))}, ${showMs(quantile(pages, 1))}`,
    `${showMs(median(finalized))}, ${showMs(quantile(finalized, 1))}`,
  ];
}

export async function timeCrowd(sites: readonly Site[]): Promise<void> {
  const rows = [
    ['Size', 'Errors', 'Events there once', 'Pages a second', 'Page: median, slowest', 'Finalize: median, slowest'],
  ];
  for (const site of sites) rows.push(await runCrowd(site));
  printTable(`${DIRECTORS} directors and ${READERS} readers at once`, rows);
}
