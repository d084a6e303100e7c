import { expect, it } from 'vitest';
import { uploads } from '@/db/schema/uploads';
import { fileOf, membersFile, NAMES, numberOf, openDesk, pairsFile, usebioFile } from '@/test/events-club';
import { centreAndClub } from '@/test/exchange';
import { addClub } from '@/test/factories';
import { correctPlayer } from '@/test/lists-federation';
import { addPlayer, everyRow, holder, load, member, textFile } from '@/test/people';
import { viewBatch } from '../batches/view';
import { receiveFile } from '../events/receive-file';
import { reopenEvent } from '../events/reopen';
import { listRivalCorrections } from '../exchange/centre/rival-corrections';
import { loadNationalFile, uploadNationalFile } from '../master-database/load-national';
import { addMember } from '../members/edit';
import { uploadMembers } from '../members/load';
import { loadHistory } from '../past/load-history';
import { uploadHistory } from '../past/upload';
import { startBatch } from '../uploads/start-batch';
import { removeUnusedUploads } from '../uploads/unused';
import { erasePerson } from './erase';

const HERS = new RegExp(`susan|\\b${numberOf(0)}\\b`, 'i');
const tablesWith = async (ctx, pattern = HERS) =>
  (await everyRow(ctx)).filter((row) => pattern.test(row)).map((row) => row.split(' ')[0]);
const eraseSusan = async (ctx) => erasePerson(ctx, { personId: (await holder(ctx, numberOf(0))).id, surname: 'Ash' });
const edited = ({ name, bytes }, from, to) => fileOf(name, new TextDecoder().decode(bytes).replace(from, to));

it.each([
  ['a name and number', edited(usebioFile(), 'Spring pairs', 'Susan Ash’s birthday pairs')],
  ['a name alone', usebioFile({ 0: 'ASH, Susan' })],
  ['a bare number', pairsFile()],
])('keeps nothing of %s in a late file, and knows the file when it is sent again', async (_, file) => {
  const desk = await openDesk();
  await eraseSusan(desk.system);
  const event = await desk.finalized(file);
  expect((await desk.look(event)).names).toEqual(['Erased player', ...NAMES.slice(1)]);
  expect(await receiveFile(desk.ctx, { clubId: desk.clubId, file, boards: 24 })).toMatchObject({
    outcome: 'duplicate',
  });
  expect(await tablesWith(desk.system)).toEqual([]);
});

it('keeps nothing of them from a batch or a history file', async () => {
  const { ctx, system, clubId } = await openDesk();
  await eraseSusan(system);
  await startBatch(ctx, { clubId, file: [usebioFile(), pairsFile({ name: '2026-05-11.csv' })] });
  const rows = [0, 2].map((at) => `s1,2025-01-06,Larkfield,A,NS,1,24,${numberOf(at)},${numberOf(at + 1)},${49 + at}`);
  const file = textFile(
    ['session_id,date,club,section,direction,winners,boards,player1,player2,percent', ...rows].join('\n'),
  );
  await loadHistory(system, await uploadHistory(system, { file }));
  await system.drainJobs();
  expect(await tablesWith(system, /^events /)).toHaveLength(3);
  expect(await tablesWith(system)).toEqual([]);
});

it('removes a late file that was never loaded 30 days after it was last sent, and no other', async () => {
  const { ctx, system, clubId, finalized, load: loadFile } = await openDesk();
  await eraseSusan(system);
  const leave = (file) => uploadMembers(system, { clubId, file });
  const keptOn = async (day: string) => {
    system.setNow(`${day}T13:00:00Z`);
    await removeUnusedUploads(system);
    const rows = await system.db.select().from(uploads).orderBy(uploads.fileName);
    return rows.filter(({ content }) => content.length > 0).map(({ fileName }) => fileName);
  };
  const named = (name: string, file = membersFile()) => ({ ...file, name });
  const others = edited(membersFile(), /^.*Susan.*\r?\n/im, '');
  await leave(named('before.csv', others));
  const before = await keptOn('2026-06-16');
  await finalized(usebioFile());
  await loadFile(named('loaded.csv'));
  await loadNationalFile(
    system,
    await uploadNationalFile(system, {
      file: named('national.csv', edited(others, numberOf(1), numberOf(30))),
    }),
  );
  await leave(named('left.csv'));
  await leave(named('again.csv'));
  const batch = { clubId, ...(await startBatch(ctx, { clubId, file: [named('held.csv')] })) };
  await system.drainJobs();
  const used = [...before, 'loaded.csv', 'national.csv', 'results.xml'];
  expect(await keptOn('2026-07-15')).toEqual([...used, 'again.csv', 'held.csv', 'left.csv'].sort());
  await leave(named('again.csv'));
  expect(await keptOn('2026-07-17')).toEqual([...used, 'again.csv'].sort());
  expect(await keptOn('2026-08-15')).toEqual(used.sort());
  expect(await viewBatch(ctx, batch)).toMatchObject([{ name: 'held.csv', state: 'removed' }]);
  expect(await tablesWith(system)).toEqual([]);
});

it('leaves the name of a namesake who has another number', async () => {
  const desk = await openDesk();
  await eraseSusan(desk.system);
  const { names } = await desk.look(await desk.drop(usebioFile({ 0: ['Susan Ash', numberOf(30)] })));
  expect(names[0]).toContain('Susan Ash');
  expect(await tablesWith(desk.system)).toContain('uploads');
});

it('reaches a club’s correction that awaits a choice, also when the club sends it again', async () => {
  const { centre, club, clubId, play, exchange, handIn, results } = await centreAndClub();
  const eventId = await play(pairsFile());
  await exchange();
  await reopenEvent(club, { clubId, eventId, reason: 'Susan Ash asked' });
  for (const end of [club, centre])
    await correctPlayer(end, clubId, eventId, (await holder(end, numberOf(2))).id, await addPlayer(end, 'Nell Wren'));
  await exchange();
  expect(await tablesWith(centre)).toContain('club_settings');
  await eraseSusan(centre);
  expect(await tablesWith(centre)).toEqual([]);
  await addMember(club, { clubId, firstName: 'Otto', surname: 'Farrowby' });
  await handIn(await results());
  expect(await listRivalCorrections(centre, { clubId })).toMatchObject([{ club: { reason: 'Erased player asked' } }]);
  expect(await tablesWith(centre)).toEqual([]);
  await exchange();
  expect(await tablesWith(club)).toEqual([]);
});

it('holds their number back from an offline club’s new member, and erases them again if it is they', async () => {
  for (const [firstName, surname] of [
    ['Perpetua', 'Quillfeather'],
    ['Otto', 'Farrowby'],
  ]) {
    const { centre, club, clubId, exchange } = await centreAndClub();
    await load(centre, (await addClub(centre, 'Otterwick')).id, [member('Perpetua Quillfeather', '4100177')]);
    await erasePerson(centre, { personId: (await holder(centre, '4100177')).id, surname: 'Quillfeather' });
    await addMember(club, { clubId, firstName, surname, nationalNumber: '4100177' });
    expect(await exchange()).toContain('somebody who was erased');
    await expect(holder(centre, '4100177')).rejects.toThrow();
    for (const end of [centre, club]) expect(await tablesWith(end, /quillf/i)).toEqual([]);
    expect((await tablesWith(centre, /Farrowby/)).includes('people')).toBe(surname === 'Farrowby');
  }
});
