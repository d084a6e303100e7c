import { eq } from 'drizzle-orm';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { auditLog } from '@/db/schema/audit';
import { events } from '@/db/schema/events';
import { batchFiles } from '@/db/schema/intake';
import { people } from '@/db/schema/people';
import { uploads } from '@/db/schema/uploads';
import { sessionSchema } from '@/lib/core/session/session';
import {
  fileOf,
  membersFile,
  NAMES,
  numberOf,
  OTHER_PERCENTS,
  openDesk,
  PERCENTS,
  pairsFile,
  THIRD_PERCENTS,
  usebioFile,
} from '@/test/events-club';
import { asClubAdministrator } from '@/test/factories';
import { erasePerson } from '../erasure/erase';
import { discardDraft } from '../events/reopen';
import { startBatch } from '../uploads/start-batch';
import { answerBatch, finalizeBatch } from './orders';
import { listBatches, viewBatch } from './view';
import { runNextTask } from './work';

type File = ReturnType<typeof fileOf>;

const zipOf = (name: string, files: File[]) => ({
  name,
  bytes: zipSync(Object.fromEntries(files.map((file) => [file.name, file.bytes]))),
});

async function send(
  files: File[],
  { members = null as File | null, director = false, boards = undefined as number | undefined } = {},
) {
  const desk = await openDesk({ members });
  const { system, clubId } = desk;
  const ctx = director ? desk.ctx : await asClubAdministrator(system, clubId);
  const batch = { clubId, ...(await startBatch(ctx, { clubId, file: files, boards })) };
  async function worked() {
    await system.drainJobs();
    const rows = await viewBatch(ctx, batch);
    return { rows, states: Object.fromEntries(rows.map(({ name, state }) => [name, state])) };
  }
  return { ...desk, ctx, batch, worked };
}

describe('a batch', () => {
  it('loads members first, asks what files lack, and finalizes the sound ones oldest first', async () => {
    const inner = zipOf('old.zip', [pairsFile({ name: 'b 2026-04-06.csv', percents: OTHER_PERCENTS })]);
    const { ctx, batch, worked } = await send([
      zipOf('all.zip', [pairsFile({ name: 'a 2026-05-04.csv' }), inner, fileOf('__MACOSX/._a', 'x'), membersFile()]),
      pairsFile({ name: 'copy.csv' }),
      pairsFile({ name: 'undated.csv', percents: THIRD_PERCENTS }),
      fileOf('notes.txt', 'Bring biscuits'),
    ]);
    const first = await worked();
    expect(first.states).toEqual({
      'a 2026-05-04.csv': 'blocked',
      'b 2026-04-06.csv': 'blocked',
      'copy.csv': 'duplicate',
      'members.csv': 'members',
      'notes.txt': 'refused',
      'undated.csv': 'blocked',
    });
    await answerBatch(ctx, { ...batch, boards: 27 });
    const undated = (await worked()).rows.find(({ name }) => name === 'undated.csv');
    expect(undated).toMatchObject({ state: 'blocked', draft: { date: null, boards: 27, lacks: ['date'] } });
    const fileId = undated?.id;
    await expect(answerBatch(ctx, { ...batch, fileId, date: '2027-01-01' })).rejects.toThrow(/still to come/);
    await answerBatch(ctx, { ...batch, fileId, date: '2026-03-03' });
    await worked();
    expect(await finalizeBatch(ctx, batch)).toEqual({ count: 3 });
    await worked();
    const finalized = await ctx.db
      .select({ date: events.date, name: events.name, userId: auditLog.userId })
      .from(auditLog)
      .innerJoin(events, eq(events.id, auditLog.eventId))
      .where(eq(auditLog.action, 'event.finalize'))
      .orderBy(auditLog.id);
    expect(finalized.map(({ date }) => date)).toEqual(['2026-03-03', '2026-04-06', '2026-05-04']);
    expect(finalized[0]).toMatchObject({ name: 'Tuesday pairs', userId: ctx.actor.userId });
    expect(await listBatches(ctx, batch)).toMatchObject([{ files: 6, waiting: 0, drafts: 0, finalized: 3 }]);
  });

  it('does each file once, however many workers take it up, and passes over one that keeps failing', async () => {
    const files = [PERCENTS, OTHER_PERCENTS, THIRD_PERCENTS].map((percents, at) =>
      pairsFile({ name: `2026-05-1${at}.csv`, percents }),
    );
    const { system, batch, worked } = await send(files, { members: membersFile(), boards: 24 });
    await system.db.update(batchFiles).set({ attempts: 4 }).where(eq(batchFiles.position, 1));
    const worker = async () => {
      while (await runNextTask(system, batch.batchId));
    };
    await Promise.all([worker(), worker()]);
    expect(Object.values((await worked()).states)).toEqual(['refused', 'ready', 'ready']);
    await answerBatch(system, batch);
    expect(Object.values((await worked()).states)).toEqual(['ready', 'ready', 'ready']);
    expect(await system.db.$count(events)).toBe(3);
  });

  it('holds a members file that a director sent, and the results that depend on it', async () => {
    const { ctx, batch, worked, load } = await send([membersFile(), pairsFile()], { director: true, boards: 24 });
    expect((await worked()).states).toEqual({ '2026-05-04.csv': 'blocked', 'members.csv': 'members-held' });
    expect(await finalizeBatch(ctx, { ...batch, despiteWarnings: true })).toEqual({ count: 0 });
    await load(membersFile());
    await answerBatch(ctx, batch);
    expect((await worked()).states['2026-05-04.csv']).toBe('ready');
  });

  it('lets no old members file change members unseen', async () => {
    const { worked } = await send([membersFile(NAMES, (index) => 900 + index)], { members: membersFile() });
    expect((await worked()).states).toEqual({ 'members.csv': 'members-held' });
  });

  it('adds each newcomer once, and notices what is done on a draft’s own page', async () => {
    const week = (day: string, percents: number[]) => ({
      ...usebioFile({}, { date: `${day}/05/2026`, percents }),
      name: `${day}.xml`,
    });
    const slip = PERCENTS.toReversed().with(2, 120);
    const { ctx, batch, worked, change } = await send([
      week('04', PERCENTS),
      week('11', OTHER_PERCENTS),
      week('18', slip),
      week('25', THIRD_PERCENTS),
    ]);
    const { rows } = await worked();
    expect(rows.map(({ state }) => state)).toEqual(['ready', 'ready', 'blocked', 'ready']);
    const event = (at: number) => ({ clubId: batch.clubId, eventId: rows[at]?.eventId ?? '' });
    await change(event(2), 2, () => ({ percent: 46 }));
    await discardDraft(ctx, event(3));
    await finalizeBatch(ctx, { ...batch, addNewcomers: true });
    expect(Object.values((await worked()).states)).toEqual(['finalized', 'finalized', 'finalized', 'deleted']);
    expect(await ctx.db.$count(people)).toBe(NAMES.length);
  });

  it('keeps no name of somebody who is erased', async () => {
    const { system, worked, idOf } = await send([pairsFile({ seats: { 5: numberOf(0) } })], { members: membersFile() });
    expect(JSON.stringify((await worked()).rows)).toContain('Susan Ash');
    await erasePerson(system, { personId: await idOf(0), surname: 'Ash' });
    expect(JSON.stringify(await system.db.select().from(batchFiles))).not.toContain('Susan Ash');
  });

  it('is refused whole past its limits', async () => {
    const { ctx, clubId } = await openDesk({ members: null });
    const many = (count: number) => Array.from({ length: count }, (_, at) => fileOf(`${at}.csv`, 'x'));
    for (const file of [many(1001), [zipOf('a.zip', many(600)), zipOf('b.zip', many(600))]]) {
      await expect(startBatch(ctx, { clubId, file })).rejects.toThrow(/1,000 files/);
    }
    const large = [1, 2, 3].map((at) => ({ name: `${at}.csv`, bytes: new Uint8Array(70 * 2 ** 20) }));
    await expect(startBatch(ctx, { clubId, file: large })).rejects.toThrow(/200 MB/);
    expect(await ctx.db.$count(uploads)).toBe(0);
  });
});

it('takes the rest of a batch when a zip, a workbook or a file inside a zip is damaged', async () => {
  const { ctx, system, clubId } = await openDesk();
  const [first, second] = [pairsFile(), pairsFile({ name: '2026-05-11.csv', percents: OTHER_PERCENTS })];
  const stored = Buffer.from(zipSync({ [first.name]: first.bytes, [second.name]: second.bytes }, { level: 0 }));
  stored.write('99', stored.indexOf('61.5'));
  const cut = { name: 'scores.xlsx', bytes: zipOf('', [first]).bytes.subarray(0, 60) };
  const batch = {
    clubId,
    ...(await startBatch(ctx, { clubId, file: [{ name: 'may.zip', bytes: stored }, cut], boards: 24 })),
  };
  await system.drainJobs();
  await answerBatch(ctx, batch);
  await system.drainJobs();
  expect((await viewBatch(ctx, batch)).map(({ name, state, findings }) => [name, state, findings[0]?.code])).toEqual([
    [first.name, 'refused', 'damaged-zip'],
    [second.name, 'ready', undefined],
    ['scores.xlsx', 'refused', 'damaged-zip'],
  ]);
});

it('takes the 1,000 boards that a history file may have, and no more', async () => {
  const { ctx, clubId, drop, look } = await openDesk();
  const { session } = await look(await drop(pairsFile(), { boards: 1000 }));
  expect(sessionSchema.parse(session).boards).toBe(1000);
  await expect(startBatch(ctx, { clubId, file: [pairsFile()], boards: 1001 })).rejects.toThrow(/1 to 1,?000/);
});
