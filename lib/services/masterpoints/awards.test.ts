import { sql } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { mergedScale } from '@/lib/core/review/merge/awards';
import { newEntry, newSession } from '@/lib/core/session/session';
import { asTyped, OTHER_PERCENTS, openDesk, PERCENTS, usebioFile } from '@/test/events-club';
import { centreAndClub } from '@/test/exchange';
import { awardedFile, setScale, startEngland } from '@/test/masterpoints';
import type { Context } from '../context';
import { finalizeEvent } from '../events/finalize';
import { loadEvent, loadLatestRevision } from '../events/load-revision';
import { reopenEvent } from '../events/reopen';
import { previewReplacement, replaceEarlier } from '../events/replace';
import { saveSession } from '../events/review/entries';
import { chooseScale } from '../events/review/typed-awards';
import { readCentreLink } from '../exchange/club/link';
import { eventsToSend } from '../exchange/events';
import { rereadUploads } from '../rechecks/reread';
import { loadBalances, removeBalances, uploadBalances, viewBalances } from './balances';
import { changeRanks } from './scheme';

/** What the first player of each of the first four pairs won. */
async function won({ db }: Context, { eventId }: { eventId: string }) {
  const { sessions } = await loadLatestRevision(db, await loadEvent(db, eventId));
  return sessions[0]!.entries.slice(0, 4).map(({ players }) => players[0]!.awards);
}
const black = (...points: number[]) => points.map((each) => (each ? { black: each } : {}));
const withFourthFirst = PERCENTS.with(3, 62).with(7, 28.25);

/** Leaves every session as the first release stored it. */
async function asTheRelease({ db }: Context) {
  await db.execute(sql`update entry_players set awards = null, green = coalesce((awards->>'green')::int, 0)`);
  await db.execute(sql`update entries set awards_typed = false`);
  await db.execute(sql`update sessions set read_with = 0`);
}

it('works awards out, and again after a correction, by the scale that the session was finalized with', async () => {
  const { ctx, system, finalized, drop, change } = await openDesk();
  const earlier = await finalized(usebioFile({}, { date: '06/04/2026', percents: PERCENTS.toReversed() }));
  await startEngland(system);
  const event = await finalized(usebioFile());
  await setScale(system, { oneWinner: '60' });
  expect(await won(ctx, event)).toEqual(black(18, 12, 6, 0));

  for (const each of [earlier, event]) {
    await reopenEvent(ctx, { ...each, reason: 'A wrong score' });
    await change(each, 3, () => ({ percent: 62 }));
    await finalizeEvent(ctx, each);
  }
  expect(await won(ctx, event)).toEqual(black(12, 6, 0, 18));
  expect(await won(ctx, earlier)).toEqual(black(0, 0, 0, 0));

  const later = await drop(usebioFile({}, { date: '11/05/2026', percents: OTHER_PERCENTS }));
  expect(await won(ctx, later)).toEqual(black(0, 180, 0, 120));
  await chooseScale(ctx, { ...later, useScale: false });
  await finalizeEvent(ctx, later);
  expect(await won(ctx, later)).toEqual(black(0, 0, 0, 0));
});

it('never adds to a file’s own or typed awards, through Replace too', async () => {
  const { ctx, system, clubId, drop, change, look } = await openDesk();
  await startEngland(system);
  const event = await drop(usebioFile());
  await change(event, 1, () => ({ masterpoints: { black: '50', green: '' } }));
  await expect(change(event, 1, () => ({ masterpoints: { black: '0.5' } }))).rejects.toThrow(/whole number/);
  await finalizeEvent(ctx, event);

  const replace = async (file, choice: 'mine'[] = []) => {
    const input = { ...(await drop(file)), earlierEventId: event.eventId, choice };
    const preview = await previewReplacement(ctx, input);
    await replaceEarlier(ctx, input);
    return preview;
  };
  const { conflicts, differences } = await replace(usebioFile({}, { percents: withFourthFirst }));
  expect([conflicts, differences[0]?.after?.more]).toEqual([[], '12 black']);
  expect(await won(ctx, event)).toEqual(black(12, 50, 0, 18));

  expect((await replace(awardedFile([{ blue: 30 }, { blue: 20 }]), ['mine'])).conflicts).toHaveLength(1);
  expect(await won(ctx, event)).toEqual([{ blue: 30 }, { black: 50 }, {}, {}]);
  await expect(chooseScale(ctx, { ...event, useScale: true })).rejects.toThrow(/of its own/);

  const entries = (await look(event)).session.entries.map((entry, at) => ({
    ...{ ...asTyped(entry), id: null, total: entry.percent, percent: '' },
    masterpoints: { black: at === 0 ? '9' : '' },
  }));
  const typed = await saveSession(ctx, {
    clubId,
    kind: 'pairs',
    name: 'By hand',
    date: '2026-06-01',
    boards: 24,
    unit: 'percent',
    entries,
  });
  expect(await won(ctx, typed)).toEqual(black(9, 0, 0, 0));
});

it('ends the scale where the new file keeps its awards in another session', () => {
  const session = (scale, rated = true) =>
    newSession({ scale, entries: [newEntry({ number: '1', players: [], rated })] });
  const after = (file) => mergedScale({ base: session(null), mine: session('current'), file, merged: session(null) });
  expect([session(null), session('current'), session(null, false)].map(after)).toEqual([null, 'current', 'current']);
});

it('keeps the scale when every winner’s award has been typed over', async () => {
  const { ctx, system, drop, change } = await openDesk();
  await startEngland(system);
  const event = await drop(usebioFile());
  for (const at of [0, 1, 2, 4]) await change(event, at, () => ({ masterpoints: { black: '50' } }));
  await change(event, 3, () => ({ percent: 62 }));
  expect(await won(ctx, event)).toEqual(black(50, 50, 50, 18));
});

it('removes only the opening balances that were seen', async () => {
  const { system } = await openDesk();
  await startEngland(system);
  const load = async (points: number) => {
    const file = { name: 'balances.csv', bytes: Buffer.from(`number,name,black\n424242,Ada Quillon,${points}`) };
    await loadBalances(system, { date: '2026-01-01', ...(await uploadBalances(system, { file })) });
    return (await viewBalances(system, {}))!;
  };
  const [stale, fresh] = [await load(100), await load(200)];
  await expect(removeBalances(system, stale)).rejects.toMatchObject({ kind: 'conflict' });
  await removeBalances(system, fresh);
  expect(await viewBalances(system, {})).toBeNull();
});

it('recovers what kept uploads hold, and leaves what a director typed, cleared or later changed', async () => {
  const { ctx, system, drop, change, finalized } = await openDesk();
  const event = await drop(awardedFile([{ black: 36, green: 29 }, { black: 24 }, { green: 20 }, { black: 6 }]));
  await change(event, 1, () => ({ masterpoints: { green: 0.4 } }));
  await change(event, 2, () => ({ masterpoints: { green: '' } }));
  await finalizeEvent(ctx, event);
  await asTheRelease(system);
  expect(await won(ctx, event)).toEqual([{ green: 29 }, { green: 40 }, {}, {}]);
  await rereadUploads(system, {});
  expect(await won(ctx, event)).toEqual([{ black: 36, green: 29 }, { black: 24, green: 40 }, {}, { black: 6 }]);

  await reopenEvent(ctx, { ...event, reason: 'Not eligible' });
  await change(event, 3, () => ({ masterpoints: { black: '' } }));
  await finalizeEvent(ctx, event);
  await rereadUploads(system, {});
  expect((await won(ctx, event))[3]).toEqual({});

  const decimal = await finalized(
    awardedFile([{ red: '1.00' }, { red: '0.30' }], { date: '11/05/2026', percents: OTHER_PERCENTS }),
  );
  await system.db.execute(
    sql`update entry_players set red = round((awards->>'red')::int / 100.0), awards = null where awards ? 'red'`,
  );
  await system.db.execute(sql`update sessions set read_with = 0`);
  await rereadUploads(system, {});
  expect(await won(ctx, decimal)).toEqual([{ red: 100 }, { red: 30 }, {}, {}]);
});

it('sends an offline club the scheme, and the centre what the club works out and recovers', async () => {
  const { centre, club, play, exchange } = await centreAndClub();
  const old = {
    eventId: await play(awardedFile([{ black: 36, green: 25 }], { date: '06/04/2026', percents: OTHER_PERCENTS })),
  };
  await asTheRelease(club);
  await startEngland(centre);
  await exchange();
  expect((await won(centre, old))[0]).toEqual({ green: 25 });
  await expect(changeRanks(club, {})).rejects.toThrow(/national centre sets/);

  const fresh = { eventId: await play(usebioFile()) };
  await rereadUploads(club, {});
  await setScale(centre, { oneWinner: '60' });
  await exchange();
  expect(await won(centre, fresh)).toEqual(black(18, 12, 6, 0));
  expect((await won(centre, old))[0]).toEqual({ black: 36, green: 25 });
  expect(
    await eventsToSend(
      club.db,
      (await loadEvent(club.db, old.eventId)).clubId,
      (await readCentreLink(club.db))!.centreHolds,
    ),
  ).toEqual([]);
});

it.each([
  ['their files', [{ black: 20 }], /2026.*Change/],
  ['the scale', [], /scale.*Award none for this session/],
])('warns when an overall’s awards would be added to those that its sessions have from %s', async (_, own, cure) => {
  const { system, drop, finalized, look, change } = await openDesk();
  await startEngland(system);
  for (const [at, percents] of [PERCENTS, OTHER_PERCENTS].entries())
    await finalized({ ...awardedFile(own, { percents }), name: `session ${at + 1}.xml` });
  const percents = PERCENTS.map((each, at) => (each + OTHER_PERCENTS[at]!) / 2);
  const overall = await drop(awardedFile([{ black: 60 }], { percents }));
  const warning = async () => (await look(overall)).findings.find(({ code }) => code === 'awards-added');
  expect(await warning()).toMatchObject({ level: 'warning', message: expect.stringMatching(cure) });
  await change(overall, 0, () => ({ masterpoints: { black: '20' } }));
  expect(await warning()).toBeUndefined();
});
