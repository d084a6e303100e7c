import { eq } from 'drizzle-orm';
import { beforeAll, expect, it } from 'vitest';
import { clubs } from '@/db/schema/clubs';
import { listRatings } from '@/db/schema/lists';
import { asVisitor } from '@/test/factories';
import { addPlayers, type SiteFederation, siteFederation } from '@/test/site-federation';
import type { Context } from '../context';
import { viewPlayer } from '../players/player';
import { orNotFound } from '../refusal';
import { viewPrintedList } from './printed-list';
import { latestList } from './published';
import { RANKING_SORTS, rebuildRankings } from './rankings';
import { ratingsCsv } from './ratings-csv';
import { viewRatings } from './ratings-table';

let world: SiteFederation;
let visitor: Context;

beforeAll(async () => {
  world = await siteFederation();
  visitor = asVisitor(world.ctx);
  const { db } = world.ctx;
  const ids = await addPlayers(
    world.ctx,
    world.otherClub.id,
    Array.from({ length: 230 }, (_, index) => `Pat Quill${100 + index}`),
  );
  const listId = orNotFound(await latestList(db), 'list').id;
  await db.insert(listRatings).values(
    ids.map((personId, index) => ({
      listId,
      personId,
      rating: 40 + ((index * 37) % 200) / 10,
      sd: 2,
      sessions: 12 + ((index * 11) % 50),
      boards: 300,
      movement: index % 9 === 0 ? null : ((index * 13) % 21) / 10 - 1,
      status: index < 225 ? ('established' as const) : ('not-rated' as const),
    })),
  );
  await rebuildRankings(db);
});

it.each(RANKING_SORTS)('pages through everybody once, by %s, either way round', async (sort) => {
  const walk = async (order: string) => {
    const rows = [];
    for (let page = 1; page <= 4; page++)
      rows.push(...(await viewRatings(visitor, { sort, order, page, pageSize: 70 })).rows);
    return rows;
  };
  const up = await walk('asc');
  expect(new Set(up.map(({ id }) => id)).size).toBe(237);
  const keys = up.map((row) => (sort === 'name' ? (row.name.split(' ')[1] ?? '').replace('Å', 'A') : (row[sort] ?? 0)));
  expect(keys).toEqual(keys.toSorted((a, b) => Number(a > b) - Number(a < b)));
  expect(await walk('desc')).toEqual(up.toReversed());
});

it('gives equal ratings the same rank, and marks them as tied as the printed list does', async () => {
  const { rows } = await viewRatings(visitor, { pageSize: 300 });
  const better = (rating: number | null) => rows.filter((row) => (row.rating ?? 0) > (rating ?? 0) + 0.001).length;
  expect(rows.map(({ rank }) => rank)).toEqual(rows.map(({ rating }) => better(rating) + 1));
  expect(new Set(rows.map(({ rank }) => rank)).size).toBeLessThan(rows.length);
  const { lines } = await viewPrintedList(visitor, { listId: orNotFound(await latestList(visitor.db), 'list').id });
  const printed = new Map(lines.map(({ id, place, tied }) => [id, [place, tied]]));
  expect(new Map(rows.map(({ id, rank, tied }) => [id, [rank, tied]]))).toEqual(printed);
  // A search shows one of those who are level, without the others.
  const level = orNotFound(
    rows.find(({ tied, name }) => tied && name.includes('Quill')),
    'player',
  );
  expect((await viewRatings(visitor, { q: level.name })).rows).toContainEqual(level);
});

it("filters by a club's address or typed name, with unrated players last and no figure for them", async () => {
  for (const club of [world.otherClub.slug, 'cote', 'Cote Sauvgae']) {
    const table = await viewRatings(visitor, { club, order: 'asc', page: 5 });
    expect([table.total, table.rows.at(-1)?.status, table.rows.at(-1)?.rating]).toEqual([230, 'not-rated', null]);
  }
  expect(await viewRatings(visitor, { club: 'nowhere at all' })).toMatchObject({ unknownClub: true, rows: [] });
});

it('searches within a club, and says when there were too many matches', async () => {
  expect((await viewRatings(visitor, { q: 'aberg' })).rows).toMatchObject([{ name: 'Zoë Åberg' }]);
  expect((await viewRatings(visitor, { q: 'aberg', club: world.otherClub.slug })).rows).toEqual([]);
  expect(await viewRatings(visitor, { q: 'quill' })).toMatchObject({ cutShort: true, total: 100 });
});

it('pages through a region in the nation’s order, and follows a club that changes region', async () => {
  const all = (await viewRatings(visitor, { pageSize: 300 })).rows;
  const west = await viewRatings(visitor, { region: 'westmarch', page: 2, pageSize: 110 });
  expect([west.region, west.total]).toEqual(['Westmarch', 225]);
  expect(west.rows).toEqual(all.filter(({ club }) => club?.slug === world.otherClub.slug).slice(110, 220));
  const found = async (region: string) => (await viewRatings(visitor, { region, q: 'aberg' })).total;
  expect([await found('Eastmarch'), await found('Westmarch')]).toEqual([1, 0]);
  await world.ctx.db.update(clubs).set({ region: 'Westmarch' }).where(eq(clubs.id, world.club.id));
  expect((await viewRatings(visitor, { region: 'Westmarch' })).total).toBe(237);
  expect(await viewRatings(visitor, { region: 'Eastmarch' })).toMatchObject({ unknownRegion: true, rows: [] });
});

it('measures a trend from the first list of the last year that rated anybody', async () => {
  const { trendSince, rows } = await viewRatings(visitor, { sort: 'name' });
  const { history } = await viewPlayer(visitor, { personId: rows[0].id });
  expect([trendSince, rows.find(({ name }) => name.includes('Quill')).trend]).toEqual(['2026-03-31', null]);
  expect(rows[0].trend).toBeCloseTo(history.at(-1).rating - history[0].rating, 6);
  expect(rows[0].trend).not.toBe(0);
});

it('makes the best of a mangled address', async () => {
  const first = await viewRatings(visitor, {});
  expect(await viewRatings(visitor, { sort: 'luck', order: 'up', page: '-3' })).toEqual(first);
  expect(await viewRatings(visitor, { page: '999' })).toMatchObject({ page: 5, pages: 5 });
});

it('exports every page, keeping names as text', async () => {
  let text = '';
  for await (const piece of ratingsCsv(visitor, { sort: 'name' })) text += piece;
  const lines = text.trim().split('\r\n');
  expect(lines).toHaveLength(238);
  expect(lines[1]).toMatch(/^\d+,Zoë Åberg,Larkfield Bridge Club,\d\d\.\d\d,.*,25,provisional,2026-05-31,/);
  expect(text).toContain(",'=Lena Lowell,");
});
