import { inArray, sql } from 'drizzle-orm';
import { zip } from 'es-toolkit';
import { z } from 'zod';
import type { Database } from '@/db/database';
import { people } from '@/db/schema/people';
import { among } from '@/db/sets';
import { foldName } from '@/lib/core/people/compare-names';
import { ERASED_NAME } from '@/lib/core/people/names';
import { audit } from '../audit';
import type { Context } from '../context';
import { id, several, tick, words } from '../inputs';
import { eraseFromMatches } from '../matches/erase';
import { refuseWhileSaving } from '../people/being-saved';
import { markErased } from '../people/erased';
import { loadLivePerson, loadSurvivor, withPeopleLock } from '../people/load-person';
import { invalidateRankings } from '../ratings/rankings';
import { invalidField, Refusal } from '../refusal';
import { service } from '../service';
import { eraseFromLeagues } from './leagues';
import { eraseClubContacts, redactFreeText } from './redact';
import { redactUploads } from './redact-uploads';
import { renameTitles, titlesNaming, withTitles } from './titles';
import { type Traces, tracesOf } from './traces';

/** Rows that go with the person, by table and the columns that point at them. */
export const ERASED_ROWS: Record<string, string[]> = {
  memberships: ['person_id'],
  former_numbers: ['person_id'],
  proposals: ['person_id'],
  merges: ['survivor_id', 'merged_id'],
  duplicates: ['first_id', 'second_id'],
  player_aliases: ['person_id'],
  partner_notices: ['person_id'],
  partner_messages: ['from_id', 'to_id'],
  player_seats: ['person_id', 'partner_id'],
  claim_codes: ['person_id'],
  links: ['person_id'],
  opening_balances: ['person_id'],
  seeding_pairs: ['first_id', 'second_id'],
};

async function eraseLogins(db: Database, { logins, emails }: Traces): Promise<void> {
  const ids = logins.map((login) => login.id);
  if (emails.length === 0) return;
  // Entries made before the login claimed its record, or at a club where they only directed, don't point at the person.
  await db.execute(sql`update audit_log set before = null, after = null
    where (action = 'login.rename' and ${among(sql`user_id`, ids)})
      or ${among(sql`before->>'email'`, emails, 'text')} or ${among(sql`after->>'email'`, emails, 'text')}`);
  await db.execute(
    sql`update audit_log set actor_name = 'An erased login', user_id = null where ${among(sql`user_id`, ids)}`,
  );
  await db.execute(sql`delete from links where ${among(sql`email`, emails, 'text')}`);
  for (const email of emails) await db.execute(sql`delete from rate_limits where position(${email} in key) > 0`);
  await db.execute(sql`delete from users where ${among(sql`id`, ids)}`);
}

/**
 * Clears every personal field and leaves every figure, so that nobody else's rating moves. Call it inside
 * `withPeopleLock`; a second call does nothing. `renames` gives titles their new names. Where nobody could be asked,
 * those that hold the person's whole name lose it.
 */
export async function eraseRecords(
  ctx: Context,
  personId: string,
  renames?: ReadonlyMap<string, string>,
): Promise<void> {
  const { db } = ctx;
  if ((await loadSurvivor(db, personId)).erasedAt) return;
  const found = await tracesOf(db, personId);
  const chosen = new Map(
    (await titlesNaming(db, found)).flatMap(({ text, suggested, certain }): [string, string][] => {
      const to = renames ? renames.get(text) : certain && suggested;
      return to && to !== text ? [[text, to]] : [];
    }),
  );
  const traces = withTitles(found, chosen.keys());
  if (traces.logins.some(({ national }) => national)) {
    throw new Refusal('conflict', 'This player’s login is a national administrator’s. Take that role away first.');
  }
  const own = among(sql`person_id`, traces.recordIds);
  await markErased(db, traces);
  await eraseFromMatches(db, personId);
  await eraseFromLeagues(db, personId);
  await renameTitles(db, traces, chosen);
  await db.execute(sql`update entry_players set given_name = null, given_reference = null where ${own}`);
  await db.execute(sql`update audit_log set before = null, after = null where ${own}`);
  await db.execute(sql`update club_settings set value = jsonb_set(value, '{waiting}', (value->'waiting') - ${sql.param(traces.recordIds)}::text[])
    where key = 'exchange-members' and value->'waiting' is not null`);
  await eraseClubContacts(ctx, traces);
  await redactFreeText(db, traces);
  const filesRewritten = await redactUploads(ctx, traces);
  // A large members file's preview may name them. Its page has it made again.
  await db.execute(sql`delete from members_loads where stage in ('checking', 'checked')`);
  await eraseLogins(db, traces);
  for (const [table, columns] of Object.entries(ERASED_ROWS)) {
    const theirs = columns.map((column) => among(sql.identifier(column), traces.recordIds));
    await db.execute(sql`delete from ${sql.identifier(table)} where ${sql.join(theirs, sql` or `)}`);
  }
  const cleared = {
    nationalNumber: null,
    homeClubId: null,
    paidTo: null,
    listedAs: null,
    email: null,
    leftOn: null,
    diedOn: null,
  };
  // The choice of privacy stays, since it decides which of other people's figures are exact, and who is in the average.
  await db
    .update(people)
    .set({ ...ERASED_NAME, ...cleared, searchName: '', erasedAt: ctx.clock() })
    .where(inArray(people.id, traces.recordIds));
  await audit(ctx, { action: 'person.erase', summary: 'Erased a player', personId, after: { filesRewritten } });
  await invalidateRankings(db);
}

export const previewErasure = service({
  permission: 'runCentre',
  input: z.object({ personId: id }),
  run: async ({ db }, { personId }) => ({
    titles: await titlesNaming(db, await tracesOf(db, (await loadLivePerson(db, personId)).id)),
  }),
});

/** It can't be undone, so the surname is typed to confirm it. */
export const erasePerson = service({
  permission: 'runCentre',
  input: z.object({
    personId: id,
    surname: words('the player’s surname'),
    /** Titles were offered, and those in `oldNames` are the ones to rename, each to its match in `newNames`. */
    titlesShown: tick,
    oldNames: several(z.string()),
    newNames: several(words('a new name for each one that is ticked')),
  }),
  run: (ctx, { personId, surname, titlesShown, oldNames, newNames }) =>
    withPeopleLock(ctx, async (ctx) => {
      const person = await loadLivePerson(ctx.db, personId);
      if (foldName(surname) !== foldName(person.surname)) {
        throw invalidField('surname', `Type “${person.surname}” to confirm that this is the player to erase.`);
      }
      await refuseWhileSaving(ctx.db);
      await eraseRecords(ctx, person.id, titlesShown ? new Map(zip(oldNames, newNames)) : undefined);
      return { personId };
    }),
});
