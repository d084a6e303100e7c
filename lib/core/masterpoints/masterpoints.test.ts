import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readResults } from '@/test/invented-files';
import { describeWithSharedData, sharedData } from '@/test/shared-data';
import { leaveUnrated } from '../review/rated-elsewhere';
import { showAwards } from '../session/awards';
import { scoreSession } from '../session/score-session';
import { newEntry, newEntryPlayer, newSession } from '../session/session';
import { applyScale, prizes } from './apply-scale';
import { PRESETS } from './presets';
import { promotionsOf, rankReached, readMinimums, writeMinimums } from './ranks';
import { readBalances } from './read-balances';
import { totalOf } from './scheme';

const { england, australia, america } = PRESETS;

describe('the scale', () => {
  const falling = (count: number) => Array.from({ length: count }, (_, at) => 70 - at);
  function award(percents: number[], { kind = 'pairs', entry = (_at: number) => ({}), ...facts } = {}) {
    const entries = percents.map((publishedPercent, at) =>
      newEntry({
        number: String(at + 1),
        publishedPercent,
        players: [newEntryPlayer(), newEntryPlayer()],
        ...entry(at),
      }),
    );
    const session = newSession({
      date: '2026-05-04',
      boards: 24,
      unit: 'percent',
      scale: 'current',
      entries,
      ...facts,
    });
    scoreSession(kind, session);
    applyScale(kind, session, england.scale);
    return { session, won: entries.map(({ players }) => players[0]?.awards.black ?? 0) };
  }

  it('pays the top third of the full tables, in steps', () => {
    expect(award(falling(13)).won).toEqual([24, 18, 12, 6, ...Array(9).fill(0)]);
  });

  it('shares the places of a tie, the last paid one too', () => {
    expect(award([60, 60, 55, 52, 52, 52, 48, 47, 46, 45, 44, 43]).won.slice(0, 7)).toEqual([21, 21, 12, 2, 2, 2, 0]);
  });

  it('pays each direction and each section apart, unless they were scored together', () => {
    const entry = (at: number) => ({ direction: at % 2 ? 'EW' : 'NS' });
    expect(award(falling(9), { winners: 2, entry }).won).toEqual([20, 20, 10, 10, 0, 0, 0, 0, 0]);
    const inSections = { entry: (at: number) => ({ section: at < 6 ? 'A' : 'B' }) };
    expect(award(falling(10), inSections).won).toEqual([12, 6, 0, 0, 0, 0, 0, 0, 0, 0]);
    expect(award(falling(10), { ...inSections, sectionsTogether: true }).won.slice(0, 5)).toEqual([24, 18, 12, 6, 0]);
  });

  it('pays nothing for too few boards or tables, before it began, or for an overall', () => {
    const scale = { ...england.scale, from: '2026-06-01' };
    for (const { won } of [award(falling(8), { boards: 11 }), award(falling(5)), award(falling(8), { scale })])
      expect(won.filter(Boolean)).toEqual([]);
    const { session } = award(falling(8));
    leaveUnrated(session);
    applyScale('pairs', session, england.scale);
    expect(session.entries[0]?.players[0]?.awards).toEqual({});
  });

  it('pays a team’s players once each, and no reserve who sat out', () => {
    const players = () =>
      [{ personId: 'a', pair: '1' }, { personId: 'a', pair: '2' }, { personId: 'b' }, { boards: 0 }].map(
        newEntryPlayer,
      );
    const { session } = award(falling(4), { kind: 'teams', entry: () => ({ players: players() }) });
    expect(session.entries[0]?.players.map(({ awards }) => awards)).toEqual([{ black: 20 }, {}, { black: 20 }, {}]);
  });

  it('pays for a match won head to head, and half for a draw', () => {
    const entry = (at: number) => ({ opponent: String((at ^ 1) + 1) });
    expect(award([55, 45, 50, 50], { kind: 'teams', entry }).won).toEqual([10, 0, 5, 5]);
  });

  it('can go by tables, up to a limit', () => {
    expect(prizes(australia.scale, 3, 19, 1).slice(0, 6)).toEqual([57, 40, 29, 19, 14, 11]);
    expect(prizes(america.scale, 10, 16, 1)).toEqual([150, 105, 75, 53, 30, 25, 21]);
  });
});

describe('totals and ranks', () => {
  it('count an English green point as 100 black, under either name', () => {
    const awards = { black: 36, local: 4, green: 158, purple: 500 };
    expect(totalOf(awards, england.colours)).toBe(198);
    expect(showAwards(awards, england.colours)).toBe('40 black, 1.58 green, 5.00 purple');
    expect(totalOf(awards, [])).toBe(6.98);
  });

  it('need the colours as well as the total, and may pass over a rank', () => {
    const rank = (awards: Record<string, number>) => australia.ranks[rankReached(awards, australia)]?.name;
    expect([rank({ green: 199 }), rank({ green: 200 }), rank({ green: 40_000 })]).toEqual([
      undefined,
      'Graduate Master',
      'Bronze Regional Master',
    ]);
    expect(rank({ green: 2500, red: 2400, gold: 100 })).toBe('State Master');
  });

  it('date each promotion', () => {
    const days = new Map([
      ['2026-05-11', { green: 100 }],
      ['2026-05-04', { black: 10 }],
      ['2026-05-18', { black: 1 }],
    ]);
    expect(promotionsOf({ black: 90 }, days, england)).toEqual([
      { date: '2026-05-04', from: null, to: 'Local Master', total: 100 },
      { date: '2026-05-11', from: 'Local Master', to: 'Club Master', total: 200 },
    ]);
  });

  it('read minimums as they are typed', () => {
    for (const rank of america.ranks)
      expect(readMinimums(writeMinimums(rank, america.colours), america.colours)).toEqual(rank.minimums);
    expect(readMinimums('1,900 Red/Gold points and 7,5 gold', australia.colours)).toEqual([
      { points: 1900, colours: ['red', 'gold'] },
      { points: 7.5, colours: ['gold'] },
    ]);
    expect(readMinimums('25 pink', australia.colours)).toMatch(/“pink” is not one of your colours/);
  });
});

describe('opening balances', () => {
  const read = (text: string) => readBalances(new TextEncoder().encode(text), england.colours);
  it('have their faults counted when they are too many to list', async () => {
    const { findings } = await read(`number,black\n${'700371,many\n'.repeat(250)}`);
    expect(findings).toHaveLength(101);
    expect(findings.at(-1).message).toMatch(/^There are 150 more like this: “many” under “black”/);
  });

  it.each([
    'number,black,green\n700371,12345,2.5',
    'Holdings at year end\n\nName;EBU No.;Local Points;Green Points\nAsh, Ann;0700371;12.345;2,50\nTotal;;12.345;2,50',
    'Player,Greens,Total\n700371,2.50,"12,595"',
    'number,colour,points\n700371,Local,12345\n700371,green,2.5',
  ])('are read from %j', async (text) => {
    expect(await read(text)).toMatchObject({
      findings: [],
      balances: [{ number: '700371', awards: { black: 12_345, green: 250 } }],
    });
  });

  it.each([
    ['number,black\n700371,123.45', /whole number/],
    ['number,black,green,total\n700371,100,2,102', /colours come to 300/],
    ['number,black\n700371,12,345', /more fields/],
    ['number,black\n700371,-4', /not a number of points/],
    ['number,name,black\n,Ann Ash,40', /number is missing/],
    ['number,black\n7.00E+05,40', /rounded/],
  ])('refuse %j at its line', async (text, message) => {
    expect((await read(text)).findings).toMatchObject([
      { level: 'error', line: 2, message: expect.stringMatching(message) },
    ]);
  });
});

describeWithSharedData('real files', () => {
  it.each([
    'bbo-pairs',
    'brian-pairs',
    'ebuscore-two-sections',
    'example-multi-section',
    'example-pairs',
    'example-teams',
    'realbridge-one-winner',
    'scorebridge-pairs',
  ])('the English scale gives what the scorer of %s gave', async (name) => {
    const { kind, sessions } = await readResults(readFileSync(sharedData('usebio', `${name}.xml`)));
    const won = () => sessions[0]!.entries.map(({ players }) => players[0]?.awards);
    const given = won();
    applyScale(kind, { ...sessions[0]!, scale: england.scale }, null);
    expect(given).toContainEqual({ black: expect.any(Number) });
    expect(won()).toEqual(given);
  });
});
