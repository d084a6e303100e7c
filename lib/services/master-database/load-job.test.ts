import { sql } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { queryValues } from '@/db/database';
import { testContext } from '@/test/database';
import { addClub, asClubAdministrator } from '@/test/factories';
import { addPlayer, everyRow, holder, load, member, membersFile, textFile } from '@/test/people';
import { erasePerson } from '../erasure/erase';
import { loadMembers, previewMembers, uploadMembers } from '../members/load';
import { mergePeople } from '../merges/merge';
import { refuseWhileLoading } from '../month-end/arrivals';
import { rosterOn } from '../people/roster';
import { isSlowToRead } from '../uploads/slow-to-read';
import { keepUpload, loadUpload } from '../uploads/store';
import { workOnMembersLoad } from './load-job';
import { loadNationalFile, previewNationalFile, uploadNationalFile } from './load-national';

const letters = (n) => String(n).replace(/\d/g, (digit) => 'bcdfghklmn'[digit]);
const many = (count, rest = {}) =>
  Array.from({ length: count }, (_, n) => member(`Pat Ash${letters(n)}`, String(500_001 + n), rest));

/** Blank lines make a file long enough for a job, and cost nothing to save. */
const longFile = (members) => textFile(`${new TextDecoder().decode(membersFile(members).bytes)}${'\n'.repeat(2000)}`);

const count = async ({ db }, rows) => (await queryValues(db, sql.raw(`select count(*) from ${rows}`)))[0];

it('checks a club’s long file, saves nothing that was not seen, and finishes after being stopped half way', async () => {
  const system = await testContext();
  const { id: clubId } = await addClub(system);
  const ctx = await asClubAdministrator(system, clubId);
  await load(ctx, clubId, [...many(3), member('Olive Gone', '77')]);
  const file = {
    clubId,
    ...(await uploadMembers(ctx, { clubId, file: longFile(many(450, { paidTo: '2028-03-31' })) })),
  };
  const seen = async () => {
    expect(await previewMembers(ctx, file)).toHaveProperty('progress');
    await system.drainJobs();
    return previewMembers(ctx, file);
  };
  const first = await seen();
  expect(first).toMatchObject({ joining: { count: 447 }, changing: { count: 3 }, missing: { count: 1 }, stale: false });

  await load(ctx, clubId, [member('Nora Late', '78')]);
  expect(await loadMembers(ctx, { ...file, version: first.version, missing: 'leave' })).toBeNull();
  const second = await seen();
  expect(second).toMatchObject({ missing: { count: 2 }, stale: true });
  expect(await count(ctx, 'memberships')).toBe(5);

  await loadMembers(ctx, { ...file, version: second.version, missing: 'leave' });
  const [{ payload }] = await system.waitingJobs();
  const stopping = new AbortController();
  let transactions = 0;
  const db = Object.assign(Object.create(system.db), {
    transaction: (work) => system.db.transaction(work).finally(() => ++transactions === 2 && stopping.abort()),
  });
  await workOnMembersLoad({ ...system, db }, payload, stopping.signal);
  expect(await previewMembers(ctx, file)).toMatchObject({ state: 'saving' });
  expect(await count(ctx, 'memberships')).toBe(202);
  await expect(refuseWhileLoading(ctx.db, '2026-05-31')).rejects.toThrow('members file');
  await expect(load(ctx, clubId, many(1))).rejects.toThrow('still being saved');

  const [survivorId, mergedId] = await queryValues(
    ctx.db,
    sql`select id from people where surname in ('Gone', 'Late')`,
  );
  await expect(mergePeople(system, { survivorId, mergedId })).rejects.toThrow('is being saved');
  const { id: personId, surname } = await holder(ctx, '500001');
  await expect(erasePerson(system, { personId, surname })).rejects.toThrow('is being saved');

  // Somebody who joins meanwhile was not among the missing who were seen.
  const joiner = await addPlayer(system, 'Ivy Meanwhile');
  await ctx.db.execute(sql`insert into memberships (club_id, person_id) values (${clubId}, ${joiner})`);
  await system.drainJobs();
  const outcome = { joined: 447, changed: 3, left: 2, proposed: 0 };
  expect(await previewMembers(ctx, file)).toEqual({ state: 'saved', outcome });
  expect(await count(ctx, 'memberships where left_on is null')).toBe(451);
  expect(await count(ctx, `audit_log where action = 'member.join' and user_id = '${ctx.actor.userId}'`)).toBe(452);
  const roster = await rosterOn(ctx.db, clubId, '2026-06-15');
  expect(roster.find(({ nationalNumber }) => nationalNumber === '500333')?.row).toBe(333);
});

it('loads a long national file without the erased, whom no preview or kept file goes on naming', async () => {
  const ctx = await testContext();
  const personId = await addPlayer(ctx, 'Perpetua Quillfeather', '900001');
  await addPlayer(ctx, 'Olive Gone', '77');
  const again = many(1, { paidTo: '2029-03-31' });
  const members = [...many(250, { homeClub: 'Nowhere' }), ...again, member('Perpetua Quillfeather', '900001')];
  await previewNationalFile(ctx, await uploadNationalFile(ctx, { file: longFile(members) }));
  await ctx.drainJobs();
  await erasePerson(ctx, { personId, surname: 'Quillfeather' });
  expect((await everyRow(ctx)).join()).not.toContain('Quillfeather');

  const upload = await uploadNationalFile(ctx, { file: longFile(members) });
  await previewNationalFile(ctx, upload);
  await ctx.drainJobs();
  const { findings, version } = await previewNationalFile(ctx, upload);
  expect(findings.map(({ code }) => code)).toEqual(['member-twice', 'unknown-club', 'member-erased']);
  expect(findings[1].message).toContain('250 players');
  await loadNationalFile(ctx, { ...upload, version, missing: 'leave' });
  expect(await ctx.drainJobs()).toEqual(['load-members', 'find-duplicates']);
  expect(await previewNationalFile(ctx, upload)).toMatchObject({ outcome: { joined: 250, left: 1 } });
  expect(await count(ctx, `people where paid_to = '2029-03-31'`)).toBe(1);
  expect(await holder(ctx, '500250')).toMatchObject({ firstName: 'Pat' });
  expect((await everyRow(ctx)).join()).not.toContain('Quillfeather');
});

it('saves none of a long file that has an error on its last line', async () => {
  const ctx = await testContext();
  const upload = await uploadNationalFile(ctx, { file: longFile([...many(250), member('Zoe Other', '500001')]) });
  await loadNationalFile(ctx, upload);
  await ctx.drainJobs();
  const findings = [{ code: 'national-number-twice', line: 251 }];
  expect(await previewNationalFile(ctx, upload)).toMatchObject({ state: 'refused', findings });
  expect(await count(ctx, 'people')).toBe(0);
});

it('erases a person from a kept file of over a megabyte', async () => {
  const ctx = await testContext();
  const personId = await addPlayer(ctx, 'Perpetua Quillfeather', '900001');
  const { bytes } = membersFile([
    ...many(12_000, { address1: 'x'.repeat(60) }),
    member('Perpetua Quillfeather', '900001'),
  ]);
  expect(isSlowToRead(bytes)).toBe(true);
  const uploadId = await keepUpload(ctx, null, { name: 'members.csv', bytes });
  await erasePerson(ctx, { personId, surname: 'Quillfeather' });
  const left = new TextDecoder().decode((await loadUpload(ctx.db, null, uploadId)).bytes);
  expect([left.includes('Quillfeather'), left.match(/Ash/g)?.length]).toEqual([false, 12_000]);
});

it('keeps a file of several megabytes packed, and gives it back whole', async () => {
  const ctx = await testContext();
  const file = textFile('Ash,Pat\n'.repeat(600_000));
  const { bytes } = await loadUpload(ctx.db, null, await keepUpload(ctx, null, file));
  expect(Buffer.compare(bytes, file.bytes)).toBe(0);
  expect(await count(ctx, 'uploads where gzipped')).toBe(1);
});
