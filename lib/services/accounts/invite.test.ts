import { expect, test } from 'vitest';
import { VISITOR } from '@/lib/core/policy';
import { testContext } from '@/test/database';
import { addClub, asDirector, asVisitor } from '@/test/factories';
import { invitedLogin, lastMailedToken, PASSWORD, tokenIn } from '@/test/logins';
import { acceptWithNewLogin, acceptWithOwnLogin } from './accept-invitation';
import { actorFor } from './actor';
import { becomeFirstAdministrator, firstAdministratorLink } from './first-administrator';
import { inviteToClub } from './invite';
import { changeClubRole, listClubLogins, removeNationalAdministrator } from './roles';

const LOGIN = { name: 'Test Login', password: PASSWORD };

test('only one first administrator comes of two printed links, and none is printed afterwards', async () => {
  const ctx = await testContext();
  const tokens = [tokenIn(await firstAdministratorLink(ctx)), tokenIn(await firstAdministratorLink(ctx))];
  const tries = await Promise.allSettled(
    tokens.map((token, index) =>
      becomeFirstAdministrator(asVisitor(ctx), {
        ...LOGIN,
        token,
        email: `a${index}@example.org`,
        federation: 'Test Union',
        timeZone: 'UTC',
      }),
    ),
  );
  expect(tries.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect(await firstAdministratorLink(ctx)).toBeNull();
});

test("a club's first login is its administrator, and an invitation works once", async () => {
  const ctx = await testContext();
  const club = await addClub(ctx);
  expect(await inviteToClub(ctx, { clubId: club.id, email: ' First@Example.org ', role: 'director' })).toEqual({
    email: 'first@example.org',
    link: null,
  });
  const input = { ...LOGIN, token: lastMailedToken(ctx) };
  await expect(acceptWithNewLogin(asVisitor(ctx), { ...input, password: 'short' })).rejects.toThrow('at least 10');
  const { signIn } = await acceptWithNewLogin(asVisitor(ctx), input);
  expect((await actorFor(ctx.db, signIn)).roles).toEqual({ [club.id]: 'administrator' });
  await expect(acceptWithNewLogin(asVisitor(ctx), input)).rejects.toThrow('has been used');
});

test('an invitation runs out after 14 days', async () => {
  const ctx = await testContext();
  await inviteToClub(ctx, { clubId: (await addClub(ctx)).id, email: 'late@example.org', role: 'director' });
  ctx.setNow('2026-06-29T12:00:01Z');
  await expect(acceptWithNewLogin(asVisitor(ctx), { ...LOGIN, token: lastMailedToken(ctx) })).rejects.toThrow(
    'run out',
  );
});

test('the link is handed over where there is no mail server, or it fails', async () => {
  const ctx = await testContext();
  const input = { clubId: (await addClub(ctx)).id, email: 'new@example.org', role: 'director' as const };
  for (const mail of [
    { ...ctx.mail, enabled: false },
    { enabled: true, send: () => Promise.reject(new Error('down')) },
  ]) {
    expect((await inviteToClub({ ...ctx, mail }, input)).link).toMatch(/^https:\/\/ratings\.example\.org\/welcome\//);
  }
});

test('an invitation never opens a login that exists: only its owner can accept', async () => {
  const ctx = await testContext();
  const [ours, theirs] = [await addClub(ctx), await addClub(ctx, 'Otterwick')];
  const owner = await invitedLogin(ctx, 'both@example.org', 'administrator', ours.id);
  await inviteToClub(ctx, { clubId: theirs.id, email: 'both@example.org', role: 'administrator' });
  const token = lastMailedToken(ctx);
  await expect(acceptWithNewLogin(asVisitor(ctx), { ...LOGIN, token })).rejects.toThrow('has a login already');
  await expect(acceptWithOwnLogin(await asDirector(ctx, ours.id), { token })).rejects.toThrow('different login');
  await acceptWithOwnLogin(owner.ctx, { token });
  expect(Object.keys((await actorFor(ctx.db, owner.signIn)).roles).sort()).toEqual([ours.id, theirs.id].sort());
});

test('removing a role takes effect at once, and voids the invitations that its holder made', async () => {
  const ctx = await testContext();
  const { id: clubId } = await addClub(ctx);
  const staying = await invitedLogin(ctx, 'staying@example.org', 'administrator', clubId);
  const going = await invitedLogin(ctx, 'going@example.org', 'administrator', clubId);
  await inviteToClub(going.ctx, { clubId, email: 'way-back@example.org', role: 'administrator' });
  await changeClubRole(staying.ctx, { clubId, email: 'going@example.org', role: 'none' });
  expect((await actorFor(ctx.db, going.signIn)).roles).toEqual(VISITOR.roles);
  expect((await listClubLogins(staying.ctx, { clubId })).invitations).toEqual([]);
  await expect(changeClubRole(staying.ctx, { clubId, email: 'staying@example.org', role: 'director' })).rejects.toThrow(
    'needs an administrator',
  );
});

test("a club's administrator can't reach another club's login, and the centre keeps one administrator", async () => {
  const ctx = await testContext();
  const [ours, theirs] = [await addClub(ctx), await addClub(ctx, 'Otterwick')];
  const us = await invitedLogin(ctx, 'us@example.org', 'administrator', ours.id);
  await invitedLogin(ctx, 'them@example.org', 'director', theirs.id);
  await expect(
    changeClubRole(us.ctx, { clubId: ours.id, email: 'them@example.org', role: 'none' }),
  ).rejects.toMatchObject({ kind: 'not-found' });
  const centre = await invitedLogin(ctx, 'centre@example.org', 'national');
  await expect(removeNationalAdministrator(centre.ctx, { email: 'centre@example.org' })).rejects.toThrow(
    'needs an administrator',
  );
});
