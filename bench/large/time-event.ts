import { sql } from 'drizzle-orm';
import { queryValues } from '@/db/database';
import { LIMITS } from '@/lib/core/limits';
import type { Context } from '@/lib/services/context';
import { median, printTable, showMs } from '../portal/figures';
import { inventClubs } from './federation';
import { openSite } from './site';

const [USUAL_PAIRS, BOARDS, ROUNDS] = [100, 8, 7];

/** EVENT, CLUB and TURN are filled in, so each request is for another page or pair. */
const PAGES = {
  Results: ['/events/EVENT?page=TURN', 'Pat P'],
  'Find a name': ['/events/EVENT?find=P1TURN', 'Pat P'],
  Scorecards: ['/events/EVENT/scorecard?page=TURN', 'Pat P'],
  'One scorecard': ['/events/EVENT/scorecard?entry=TURN', 'Against'],
  Board: ['/events/EVENT/boards/TURN', 'NS score'],
  'My evening': ['/events/EVENT/evening?entry=TURN', 'Where the points went'],
  Review: ['/club/CLUB/events/EVENT?page=TURN', 'Pat P'],
  Report: ['/club/CLUB/events/EVENT/report?page=TURN', 'Pat P'],
};

/** All its pairs are one field, which is the dearest kind. */
export async function inventEvent({ db }: Context, pairs: number): Promise<{ id: string; club: string }> {
  const name = `of${pairs}`;
  await inventClubs(db, { name, clubs: 1, members: 2 * pairs, sessions: 1, daysApart: 1, pairs });
  const [id = ''] = await queryValues(
    db,
    sql`update sessions set unit = 'matchpoints', travellers = (
        select jsonb_agg(jsonb_build_object('board', board, 'lines', (
          select jsonb_agg(jsonb_build_object('section', '1', 'ns', (2 * t - 1)::text, 'ew', (2 * t)::text,
            'contract', '3NT', 'declarer', 'N', 'lead', 'S4', 'tricks', 9 + over, 'artificial', null,
            'score', case when board in (2, 4, 5, 7) then 600 else 400 end + 30 * over, 'published', '{"ns": null, "ew": null}'::jsonb))
          from generate_series(1, ${pairs / 2}::int) t, lateral (select (t * board + t / 7) % 4 as over) tricks)))
        from generate_series(1, ${BOARDS}::int) board)
      where club_id = (select id from clubs where slug = ${`${name}-0`}) returning event_id`,
  );
  return { id, club: `${name}-0` };
}

export async function timeEvent(server?: string): Promise<void> {
  const both = async (ctx: Context) => [
    await inventEvent(ctx, USUAL_PAIRS),
    await inventEvent(ctx, LIMITS.resultsEntries),
  ];
  const site = await openSite(server, both);
  const rows = [];
  for (const [name, [path = '', expected = '']] of Object.entries(PAGES)) {
    const times = site.facts.map((): number[] => []);
    let bytes = 0;
    for (let turn = 1; turn <= 1 + ROUNDS; turn++) {
      for (const [index, { id, club }] of site.facts.entries()) {
        const answer = await site.centre.open(
          path.replace('EVENT', id).replace('CLUB', club).replace('TURN', `${turn}`),
          expected,
        );
        times[index]?.push(answer.ms);
        bytes = answer.html().length;
      }
    }
    const [usual = 0, large = 0] = times.map((each) => median(each.slice(1)));
    rows.push([
      name,
      showMs(usual),
      showMs(large),
      (large / usual).toFixed(2),
      showMs(times[1]?.[0] ?? 0),
      `${Math.round(bytes / 1024)} KB`,
    ]);
  }
  const heading = ['Page', `${USUAL_PAIRS} pairs`, `${LIMITS.resultsEntries} pairs`, 'Ratio', 'First request', 'Size'];
  printTable(`A very large event, medians of ${ROUNDS}; peak memory ${site.peakMemory()}`, [heading, ...rows]);
  await site.close();
}
