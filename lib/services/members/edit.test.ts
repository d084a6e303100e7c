import { expect, it } from 'vitest';
import { testContext } from '@/test/database';
import { addClub } from '@/test/factories';
import { addPlayer, holder, load, member, play } from '@/test/people';
import { addMember, changeMember, endMembership } from './edit';
import { lapsingMembers, viewMember } from './list';

const ada = { firstName: 'Ada', surname: 'Thistlewood', nationalNumber: '41001', clubNumber: '1' };

async function clubWithAda() {
  const ctx = await testContext();
  const [clubId, away] = [(await addClub(ctx)).id, (await addClub(ctx, 'Otterwick')).id];
  const { membershipId } = await addMember(ctx, {
    clubId,
    ...ada,
    nationalNumber: ' 0041 001',
    email: 'Ada@example.org',
  });
  return { ctx, clubId, away, membershipId, view: () => viewMember(ctx, { clubId, membershipId }) };
}

it('refuses a member who clashes with another', async () => {
  const { ctx, clubId } = await clubWithAda();
  const add = (change: object) =>
    addMember(ctx, { clubId, firstName: 'Ben', surname: 'Okoro', nationalNumber: '', clubNumber: '', ...change });
  await expect(add({ clubNumber: '1' })).rejects.toThrow('has club number 1');
  await expect(add({ nationalNumber: '41001' })).rejects.toThrow('belongs to Ada Thistlewood');
  await expect(add({ nationalNumber: '88888888' })).rejects.toThrow('visitors');
  await expect(add({ ...ada, clubNumber: '' })).rejects.toThrow('in your list already');
  await expect(add({ firstName: 'Ada', surname: 'Thistlewood' })).rejects.toThrow('someone else');
  await expect(add({ firstName: 'Ada', surname: 'Thistlewood', namesake: true })).resolves.toHaveProperty(
    'membershipId',
  );
});

it('makes a member of a visitor without a second record', async () => {
  const { ctx, clubId } = await clubWithAda();
  const personId = await addPlayer(ctx, 'Cy Vane');
  await addMember(ctx, { clubId, personId, firstName: 'Cy', surname: 'Vane', nationalNumber: '63003', clubNumber: '' });
  expect((await holder(ctx, '63003')).id).toBe(personId);
});

it('sends a new name to the centre once the member has played at another club', async () => {
  const { ctx, clubId, away, membershipId, view } = await clubWithAda();
  const rename = (surname: string) => changeMember(ctx, { clubId, membershipId, ...ada, surname });
  expect(await rename('Pell')).toEqual({ route: 'change' });
  await play(ctx, away, '2026-06-01', [(await view()).id, null, null, null]);
  expect(await rename('Roe')).toEqual({ route: 'propose' });
  expect(await rename('Pell')).toEqual({ route: null });
  expect(await view()).toMatchObject({ surname: 'Pell', shared: true, proposal: { surname: 'Roe' } });
});

it('keeps an email address that a CARDS file has no column for', async () => {
  const { ctx, clubId, view } = await clubWithAda();
  await load(ctx, clubId, [member('Ada Thistlewood', '41001', { phone: '555 0101' })]);
  expect((await view()).details).toMatchObject({ email: 'ada@example.org', phone: '555 0101' });
});

it('brings a former member back only when asked', async () => {
  const { ctx, clubId, membershipId, view } = await clubWithAda();
  await endMembership(ctx, { clubId, membershipId });
  await changeMember(ctx, { clubId, membershipId, ...ada, phone: '555 0101' });
  expect((await view()).leftOn).toBe('2026-06-15');
  await changeMember(ctx, { clubId, membershipId, ...ada, rejoin: true });
  expect((await view()).leftOn).toBeNull();
});

it('lists as lapsing only those whom no club has paid up', async () => {
  const { ctx, clubId, away } = await clubWithAda();
  await load(ctx, clubId, [
    member('Ben Okoro', '52002', { paidTo: '2026-06-15' }),
    member('Cy Vane', '63003', { paidTo: '2026-06-14' }),
    member('Di Pell', '74004', { paidTo: '2026-06-30' }),
    member('Ed Roe', '85005', { paidTo: '2026-12-31' }),
  ]);
  await load(ctx, away, [member('Di Pell', '74004')]);
  expect(await lapsingMembers(ctx, { clubId })).toMatchObject({
    soon: [{ firstName: 'Ben' }],
    lapsed: [{ firstName: 'Cy' }],
  });
});
