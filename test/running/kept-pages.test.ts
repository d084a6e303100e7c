import { sql } from 'drizzle-orm';
import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { queryValues } from '@/db/database';
import { addDays, dayOf } from '@/lib/core/calendar';
import { PLAYER_FRAME } from '@/lib/http/player-frame';
import { SIGN_IN_COOKIE } from '@/lib/services/accounts/sign-in-token';
import { runMonthEnd } from '@/lib/services/month-end/month-end';
import { changePrivacy } from '@/lib/services/players/privacy';
import { asPlayer } from '../factories';
import { type Dice, dice, moves, type World } from '../faults/moves';
import { newWorld } from '../faults/world';
import { eventually, launchPortal } from '../processes';
import { testServerUrl } from '../template';

const writes = {
  ...moves,
  publish: ({ ctx }: World) => runMonthEnd(ctx, {}).then(() => runMonthEnd(ctx, { update: true })),
  async privacy({ ctx, people }: World) {
    await changePrivacy(await asPlayer(ctx, people[4]!), { visibility: 'private' });
    return true;
  },
  async rawSql({ ctx }: World, { pick }: Dice) {
    await ctx.db.execute(sql`update clubs set name = ${`Club ${pick}`}`);
    return true;
  },
};

const SLOW = { timeout: 600_000 };
const OPENING = ['upload', 'finalize', 'upload', 'finalize', 'upload', 'finalize', 'publish'] as const;
const LATER = ['correct', 'finalize', 'finalize', 'upload', 'withdraw', 'putBack', 'merge', 'merge', 'undo'] as const;
const DECK = [...LATER, 'erase', 'privacy', 'publish', 'rawSql'] as const;

it.runIf(testServerUrl)('shows each random write on every process, and outlives one', SLOW, async () => {
  const world = await newWorld(addDays(dayOf(new Date()), -1));
  const { db } = world.ctx;
  const env = { DATABASE_URL: db.$client.options.connectionString, BASE_URL: 'https://ratings.example.org' };
  const [keeping, plain] = await Promise.all([
    launchPortal({ args: ['--no-jobs'], env: { ...env, WEB_PROCESSES: '2', LOG_LEVEL: 'info' } }),
    launchPortal({ args: ['--no-jobs'], env: { ...env, KEPT_PAGES_MB: '0' } }),
  ]);
  onTestFinished(async () => void (await Promise.all([keeping.kill(), plain.kill()])));
  expect(keeping.stdout().match(/welcome\//g)).toHaveLength(1);

  // Each new connection goes to the next process.
  const read = async (url: string) => {
    const response = await fetch(url, { redirect: 'manual', headers: { connection: 'close' } });
    const text = await response.text();
    return response.ok ? text : `${response.status}`;
  };
  const [order = []] = fc.sample(fc.shuffledSubarray([...DECK], { minLength: DECK.length }), { seed: 3, numRuns: 1 });
  const rolls = fc.sample(fc.noBias(dice), { seed: 3, numRuns: 500 });
  const write = async (name: keyof typeof writes) => {
    for (let tries = 0; tries < 20; tries++) if (await writes[name](world, rolls.pop()!)) return;
  };
  for (const name of OPENING) await write(name);
  const [slug] = await queryValues(db, sql`select slug from clubs order by slug`);
  const paths = [
    ...['/', '/ratings', `/clubs/${slug}`],
    ...world.ledger.counting().map(({ eventId }) => `/events/${eventId}`),
    `/players/${world.people[4]}`,
  ];

  for (const path of paths) expect((await fetch(keeping.url + path)).headers.has('etag'), path).toBe(true);

  // A cookie that signs nobody in takes a request to Next, which draws a player's page as the host does.
  const drawn = async (path: string, headers = {}) => {
    const response = await fetch(keeping.url + path, { redirect: 'manual', headers });
    const html = (await response.text()).replace(/<!--.*?-->/g, '');
    return [
      response.status,
      ...(response.ok ? [/<title>.*?<\/title>/, /<main .*<\/main>/s].map((part) => part.exec(html)![0]) : []),
    ];
  };
  const byNext = { cookie: `${SIGN_IN_COOKIE}=ended` };
  for (const id of [PLAYER_FRAME, PLAYER_FRAME.replace('.', '%2E')])
    expect(await drawn(`/players/${id}`)).toEqual([404]);

  const shownBy = new Set<string>();
  let before: string[] = [];
  for (const name of [undefined, ...order]) {
    if (name) await write(name);
    const pages: string[] = [];
    for (const path of paths) {
      const kept = [await read(keeping.url + path), await read(keeping.url + path)];
      pages.push(await read(plain.url + path));
      expect(kept, `${path} after ${name}`).toEqual([pages.at(-1), pages.at(-1)]);
    }
    const player = `/players/${world.people[4]}?range=6m`;
    expect(await drawn(player), `after ${name}`).toEqual(await drawn(player, byNext));
    if (name && pages.join() !== before.join()) shownBy.add(name);
    before = pages;
  }
  expect
    .soft([...shownBy])
    .toEqual(expect.arrayContaining(['finalize', 'withdraw', 'merge', 'erase', 'privacy', 'rawSql']));

  expect(keeping.stderr()).not.toContain('no page could be kept');
  const answering = () => new Set(keeping.stderr().match(/(?<="pid":)\d+(?=.*"msg":"request")/g));
  const [first] = answering();
  expect(answering().size).toBe(2);
  process.kill(Number(first), 'SIGKILL');
  await keeping.waitFor(/is being replaced/);
  await eventually(async () => (await read(`${keeping.url}/ratings`)) === before[1] && answering().size === 3);
  // This waits for every process that shares its output.
  expect(await keeping.stop()).toBe(0);
  expect(keeping.stderr().match(/"msg":"stopped"/g)).toHaveLength(3);
});
