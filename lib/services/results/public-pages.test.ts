import { eq } from 'drizzle-orm';
import { beforeAll, describe, expect, it } from 'vitest';
import { events } from '@/db/schema/events';
import { people } from '@/db/schema/people';
import { testContext } from '@/test/database';
import { addClub, asPlayer, asVisitor } from '@/test/factories';
import { addPlayers, pairsSession, type SiteFederation, siteFederation } from '@/test/site-federation';
import { viewAttendance } from '../club-tables/attendance';
import { viewLadder, viewMostImproved } from '../club-tables/ladder';
import { viewPartnerships } from '../club-tables/partnerships';
import { viewClubResults } from '../club-tables/results';
import { browseClubs } from '../clubs/public-clubs';
import type { Context } from '../context';
import { storeFinalizedEvents } from '../events/store-finalized';
import { viewOwnPartners } from '../players/partner-records';
import { comparePlayers, viewPlayer, viewPlayerResults } from '../players/player';
import { masterpointsSetting } from '../settings/masterpoints';
import { viewEvent } from './event';
import { viewHome } from './home';
import { searchSite } from './search';

describe('with four months of results', () => {
  let world: SiteFederation;
  let visitor: Context;
  let club: string;
  beforeAll(async () => {
    world = await siteFederation();
    visitor = asVisitor(world.ctx);
    club = world.club.slug;
  });

  it("shows a player's rating, ranks, graph and results, with last night's in the live rating", async () => {
    const view = await viewPlayer(visitor, { personId: world.player('Zoë') });
    const [latest] = view.results.rows;
    expect(view).toMatchObject({
      ranked: 12,
      player: { rank: 1, status: 'provisional' },
      clubRanks: [{ rank: 1, of: 12 }],
    });
    expect(view.history.map(({ asOf }) => asOf)).toEqual(['2026-03-31', '2026-04-30', '2026-05-31']);
    expect(latest).toMatchObject({
      event: 'Fête Trophy',
      fieldSize: 6,
      approximate: false,
      companions: [{ name: 'Dev Dunmore' }],
    });
    expect(view.live?.rating).toBeCloseTo((view.player.rating ?? 0) + (latest?.impact ?? 0), 6);
    const past = await viewPlayerResults(visitor, { personId: world.player('Zoë'), page: 9 });
    expect(past.results).toMatchObject({ total: 26, page: 2, rows: [{ date: '2026-02-02' }] });
  });

  it('compares four different players at most', async () => {
    const { players } = await comparePlayers(visitor, { personIds: ['junk', world.ids[0], ...world.ids] });
    expect(players.map(({ id }) => id)).toEqual(world.ids.slice(0, 4));
  });

  it.each([
    ['zoe aberg', 'players', 'Zoë Åberg'],
    ['Castelan', 'players', 'Cora Castellan'],
    ['Mrs Cora Castellan', 'players', 'Cora Castellan'],
    ['Con Castellan', 'players', 'Cora Castellan'],
    ['COTE', 'clubs', 'Côte Sauvage'],
    ['larkfeild', 'clubs', 'Larkfield Bridge Club'],
    ['fete', 'events', 'Fête Trophy'],
    ['fete trohpy', 'events', 'Fête Trophy'],
    ['larkfield trophy', 'events', 'Fête Trophy'],
    ['2026-06-08', 'events', 'Fête Trophy'],
  ] as const)('finds "%s" among the %s', async (q, kind, name) => {
    expect((await searchSite(visitor, { q }))[kind][0]?.name).toBe(name);
  });

  it('finds nothing for a pattern, nor a member who has never played', async () => {
    const [personId = ''] = await addPlayers(world.ctx, world.otherClub.id, ['Nell Neverplayed']);
    for (const q of ['%%%', '___', "';--", 'neverplayed']) {
      expect(await searchSite(visitor, { q })).toMatchObject({ players: [], clubs: [], events: [] });
    }
    await expect(viewPlayer(visitor, { personId })).rejects.toMatchObject({ kind: 'not-found' });
  });

  it('lists clubs by region too, with their latest result', async () => {
    expect((await browseClubs(visitor, { q: 'eastmarch' })).rows).toMatchObject([
      { slug: club, lastPlayed: '2026-06-08' },
    ]);
  });

  it("gives a club's pages for any period, whichever way round its ends come", async () => {
    const march = { club, from: '2026-03-31', to: '2026-03-01' };
    expect((await viewClubResults(visitor, march)).events.total).toBe(9);
    expect(await viewLadder(visitor, march)).toMatchObject({
      asOf: '2026-03-31',
      rows: { 0: { rank: 1, sessions: 9 }, length: 12 },
    });
    expect(await viewAttendance(visitor, march)).toMatchObject({
      total: { sessions: 9, tables: 27, players: 12 },
      weekdays: [
        { weekday: 1, sessions: 5 },
        { weekday: 4, sessions: 4 },
      ],
    });
    const pairs = await viewPartnerships(visitor, { club });
    expect(pairs.rows[0]).toMatchObject({
      rank: 1,
      sessions: 3,
      wins: 3,
      players: [{ name: 'Zoë Åberg' }, { name: 'Bram Birch' }],
    });
    expect((await viewPartnerships(visitor, march)).rows).toEqual([]);
  });

  it('measures improvement from the first rating in the period', async () => {
    const [best] = (await viewMostImproved(visitor, { club })).rows;
    const { history } = await viewPlayer(visitor, { personId: best?.id ?? '' });
    expect(best?.since).toBe('2026-03-31');
    expect(best?.gain).toBeCloseTo((history.at(-1)?.rating ?? 0) - (history[0]?.rating ?? 0), 5);
  });

  it("gives a player's record with each partner, and masterpoints once the club awards them", async () => {
    const zoe = await asPlayer(world.ctx, world.player('Zoë'));
    const partners = await viewOwnPartners(zoe, {});
    expect([partners.length, partners.reduce((sum, { against }) => sum + (against?.sessions ?? 0), 0)]).toEqual([
      11, 26,
    ]);
    expect((await viewPlayer(zoe, { personId: world.player('Zoë') })).masterpoints).toBeNull();
    await masterpointsSetting.write(world.ctx.db, world.club.id, { enabled: true });
    expect((await viewPlayer(zoe, { personId: world.player('Zoë') })).masterpoints).toMatchObject({
      awards: { green: 26 * 25 },
      total: 6.5,
    });
  });
});

async function emptyClub() {
  const ctx = await testContext();
  const club = await addClub(ctx);
  const [a = '', b = '', c = '', d = ''] = await addPlayers(ctx, club.id, [
    'Ann Ash',
    'Ben Birch',
    'Cy Cedar',
    'Di Deal',
  ]);
  return { ctx, club, visitor: asVisitor(ctx), a, b, c, d };
}

it('has pages before there is any list, and forgets a withdrawn event', async () => {
  const { ctx, club, visitor, a, b, c } = await emptyClub();
  const sessions = [
    pairsSession('2026-06-01', [
      [a, b, 55],
      [c, null, 45],
    ]),
  ];
  const [eventId = ''] = await storeFinalizedEvents(ctx, [{ clubId: club.id, kind: 'pairs', name: 'First', sessions }]);
  expect(await viewHome(visitor, {})).toMatchObject({
    top: [],
    events: [{ top: { names: ['Ann Ash', 'Ben Birch'] } }],
  });
  expect(await viewPlayer(visitor, { personId: c })).toMatchObject({
    sessionsToGo: 11,
    live: null,
    results: { rows: [{ companions: [{ id: null, name: 'Visitor' }] }] },
  });
  expect((await viewLadder(visitor, { club: club.slug })).rows).toEqual([]);
  await ctx.db.update(events).set({ withdrawnAt: ctx.clock() });
  await expect(viewEvent(visitor, { eventId })).rejects.toMatchObject({ kind: 'not-found' });
});

it("ranks an event of two sessions overall, follows a merge, and keeps an exemption's reason to the club", async () => {
  const { ctx, club, visitor, a, b, c, d } = await emptyClub();
  const [twin = ''] = await addPlayers(ctx, club.id, ['Annie Ash']);
  const first = pairsSession('2026-06-01', [
    [a, b, 55],
    [c, d, 45],
  ]);
  const second = {
    ...pairsSession('2026-06-02', [
      [c, d, 60],
      [twin, b, 40],
    ]),
    number: 2,
  };
  Object.assign(second.entries[1] ?? {}, { rated: false, exemptionReason: 'Taken ill' });
  const [eventId = ''] = await storeFinalizedEvents(ctx, [
    { clubId: club.id, kind: 'pairs', name: 'Cup', sessions: [first, second] },
  ]);
  await ctx.db.update(people).set({ mergedIntoId: a }).where(eq(people.id, twin));
  const event = await viewEvent(visitor, { eventId });
  expect(event.overall?.map(({ percent }) => percent)).toEqual([52.5, 47.5]);
  expect(JSON.stringify(event)).not.toContain('Taken ill');
  expect(await viewPlayer(visitor, { personId: twin })).toMatchObject({ player: { id: a }, results: { total: 2 } });
});
