import { sql } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { fileOf, numberOf, OTHER_PERCENTS, openDesk, THIRD_PERCENTS, usebioFile } from '@/test/events-club';
import { addClub, asVisitor } from '@/test/factories';
import { awardedFile, startEngland } from '@/test/masterpoints';
import { everyRow, holder } from '@/test/people';
import type { Context } from '../context';
import { erasePerson } from '../erasure/erase';
import { withdrawEvent } from '../events/withdraw';
import { mergePeople } from '../merges/merge';
import { undoMerge } from '../merges/undo-merge';
import { personalData } from '../people/personal-data';
import { viewPlayer } from '../players/player';
import { loadBalances, uploadBalances } from './balances';
import { billingFile } from './billing';
import { promotionsFile, viewPromotions } from './promotions';
import { changeColours, changeRanks, viewScheme } from './scheme';

const masterpointsOf = async (ctx, input) => (await viewPlayer(ctx, input)).masterpoints;

async function load(ctx: Context, date: string, ...rows: string[]) {
  const file = fileOf('balances.csv', ['number,name,black,green', ...rows].join('\n'));
  await loadBalances(ctx, { date, ...(await uploadBalances(ctx, { file })) });
}

it('adds only later awards to a balance, and tells of the rank, the promotion and the play', async () => {
  const { ctx, system, idOf, finalized, drop } = await openDesk();
  await addClub(system, 'Otterwick');
  await startEngland(system);
  await finalized(usebioFile({}, { date: '30/04/2026' }));
  const may = await finalized(awardedFile([{ local: 12, green: 25 }], { percents: OTHER_PERCENTS }));
  await drop(usebioFile({}, { date: '11/05/2026', percents: THIRD_PERCENTS }));
  for (const _twice of [1, 2]) await load(system, '2026-04-30', `${numberOf(0)},,"9,970",24.75`);
  const personId = await idOf(0);
  expect(await masterpointsOf(asVisitor(ctx), { personId })).toMatchObject({
    ...{ awards: { black: 9982, green: 2500 }, total: 12_482, rank: 'Regional Master', promotedOn: '2026-05-04' },
    next: { name: 'Premier Regional Master', needs: [{ needed: 10_000 }, { needed: 50, held: 25 }] },
  });
  expect(await masterpointsOf(ctx, { personId: await idOf(1) })).toMatchObject({ total: 55, rank: null });

  const period = { from: '2026-05-01', to: '2026-05-31' };
  expect((await promotionsFile(system, period)).text).toMatch(
    /\n2026-05-04,\d+,Susan Ash,.*,Advanced Master,Regional Master,12482\r\n$/,
  );
  expect((await billingFile(system, period)).text.split('\r\n').slice(1, 3)).toEqual([
    'Larkfield Bridge Club,,1,16,16,0,24,0.5',
    'Otterwick,,0,0,0,0,0,0',
  ]);
  expect((await billingFile(system, { from: '2026-04-30', to: '2026-05-04' })).text).toContain(',2,32,32,0,96,0.5');

  await system.db.execute(sql`update people set visibility = 'private' where id = ${personId}`);
  expect(await masterpointsOf(asVisitor(ctx), { personId })).toBeNull();
  await withdrawEvent(ctx, { ...may, reason: 'Sent by mistake' });
  expect(await masterpointsOf(ctx, { personId })).toMatchObject({ total: 12_445, rank: 'Advanced Master' });
  expect((await viewPromotions(system, period)).promotions).toEqual([]);
});

it('follows a merge, its undoing and an erasure', async () => {
  const { system, idOf } = await openDesk();
  await startEngland(system);
  await load(system, '2026-01-31', `${numberOf(0)},,100,`);
  await load(system, '2026-02-28', `${numberOf(40)},Perpetua Quill,30,`);
  const [survivorId, mergedId] = [await idOf(0), (await holder(system, numberOf(40))).id];
  const totals = () =>
    Promise.all([survivorId, mergedId].map(async (personId) => (await masterpointsOf(system, { personId }))?.total));
  const { mergeId } = await mergePeople(system, { survivorId, mergedId });
  expect(await totals()).toEqual([130, 130]);
  await load(system, '2026-03-31', `${numberOf(0)},,110,`, `${numberOf(40)},,35,`);
  expect(await totals()).toEqual([145, 145]);
  await load(system, '2026-04-30', `${numberOf(0)},,150,`);
  expect(await totals()).toEqual([150, 150]);
  await undoMerge(system, { mergeId });
  expect(await totals()).toEqual([150, 35]);

  expect((await personalData(system.db, mergedId)).openingBalances).toEqual([
    { number: numberOf(40), date: '2026-03-31', masterpointHundredths: { black: 35 } },
  ]);
  await erasePerson(system, { personId: mergedId, surname: 'Quill' });
  await load(system, '2026-05-31', `${numberOf(40)},Perpetua Quill,30,`, `${numberOf(0)},,150,`);
  expect(await masterpointsOf(system, { personId: survivorId })).toMatchObject({ total: 150 });
  await expect(masterpointsOf(system, { personId: mergedId })).rejects.toMatchObject({ kind: 'not-found' });
  expect(String(await everyRow(system))).not.toMatch(new RegExp(`Quill|${numberOf(40)}`));
});

it('keeps the awards of a renamed colour, and refuses a stale or impossible list', async () => {
  const { system, idOf, finalized } = await openDesk();
  await startEngland(system);
  await finalized(usebioFile());
  const { listed } = await viewScheme(system, {});
  const row = (list: string, at: number, fields: object) =>
    Object.fromEntries(Object.entries(fields).map(([key, value]) => [`${list}.${at}.${key}`, value]));
  const club = {
    ...row('colours', 0, { name: 'Club', was: 'black', worth: '2', whole: 'on' }),
    startedFrom: JSON.stringify(listed.colours),
  };
  await expect(changeColours(system, club)).rejects.toThrow(/use green points/);
  const both = { ...club, ...row('colours', 2, { name: 'green', worth: '100' }) };
  await changeColours(system, both);
  await expect(changeColours(system, both)).rejects.toMatchObject({ kind: 'conflict' });

  const ranks = {
    ...row('ranks', 0, { name: 'Star', total: '1,000' }),
    ...row('ranks', 1, { name: 'Starter', total: '30' }),
  };
  await expect(changeRanks(system, ranks)).rejects.toThrow(/must come before/);
  await changeRanks(system, { ...ranks, 'ranks.1.order': '1' });
  expect(await masterpointsOf(system, { personId: await idOf(0) })).toMatchObject({
    awards: { club: 18 },
    total: 36,
    rank: 'Starter',
    next: { name: 'Star' },
  });
});
