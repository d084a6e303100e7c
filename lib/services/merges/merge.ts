import { eq, inArray, sql } from 'drizzle-orm';
import { z } from 'zod';
import { queryRows } from '@/db/database';
import { users } from '@/db/schema/accounts';
import { memberships, merges, people } from '@/db/schema/people';
import { showDay } from '@/lib/core/display';
import { combinedMembership, combinedPerson, laterDay } from '@/lib/core/people/combine';
import { searchNameOf } from '@/lib/core/people/names';
import type { RowChange } from '@/lib/core/people/types';
import { identityOf } from '@/lib/core/people/wish';
import { audit } from '../audit';
import type { Context } from '../context';
import { id } from '../inputs';
import { refuseWhileSaving } from '../people/being-saved';
import { loadLivePerson, loadSurvivor, withPeopleLock } from '../people/load-person';
import { sharedSessions } from '../people/shared-sessions';
import { summarise } from '../people/summary';
import { listedRatings } from '../ratings/listed-ratings';
import { latestList } from '../ratings/published';
import { invalidateRankings } from '../ratings/rankings';
import { orNotFound, Refusal } from '../refusal';
import { service } from '../service';
import { federationSetting, today } from '../settings/federation';
import { mayAdoptSql, personMeetsRule } from '../visibility/own-club';
import { rejoinLines } from './joint-lines';
import { changeRow } from './undo-merge';

type Change = (table: RowChange['table'], key: string, values: object) => Promise<void>;

/** Moves memberships to the survivor. Two at one club are combined, and the merged record's is ended. */
async function moveMemberships(ctx: Context, survivorId: string, mergedId: string, change: Change): Promise<void> {
  const all = await ctx.db
    .select()
    .from(memberships)
    .where(inArray(memberships.personId, [survivorId, mergedId]));
  for (const spare of all.filter(({ personId }) => personId === mergedId)) {
    const kept = all.find(({ personId, clubId }) => personId === survivorId && clubId === spare.clubId);
    if (!kept) {
      await change('memberships', spare.id, { personId: survivorId });
      continue;
    }
    await change('memberships', kept.id, combinedMembership(kept, spare));
    await change('memberships', spare.id, { leftOn: spare.leftOn ?? (await today(ctx)) });
  }
}

/** A record has one login at most, so where both were claimed, the merged record's login loses its record. */
async function moveLogin(ctx: Context, survivorId: string, mergedId: string, change: Change): Promise<void> {
  const logins = await ctx.db
    .select({ id: users.id, personId: users.personId })
    .from(users)
    .where(inArray(users.personId, [survivorId, mergedId]));
  const moving = logins.find(({ personId }) => personId === mergedId);
  if (moving) await change('users', moving.id, { personId: logins.length === 1 ? survivorId : null });
}

/** Links one record to another, noting each change so that it can be undone. Call it inside `withPeopleLock`. */
export async function mergeRecords(
  ctx: Context,
  survivorId: string,
  mergedId: string,
  clubId?: string,
): Promise<number> {
  if (survivorId === mergedId) throw new Refusal('invalid', 'Choose two different players.');
  const [survivor, merged] = [await loadLivePerson(ctx.db, survivorId), await loadLivePerson(ctx.db, mergedId)];
  const [clash] = await queryRows<{ date: string }>(ctx.db, sql`${sharedSessions(survivorId, mergedId)} limit 1`);
  if (clash) {
    const cure = 'If that result was given to the wrong player, move it first.';
    throw new Refusal(
      'conflict',
      `Both played in one session on ${showDay(clash.date)}, so they are two people. ${cure}`,
    );
  }

  const changes: RowChange[] = [];
  const change: Change = async (table, key, values) => {
    changes.push(await changeRow(ctx.db, table, key, values));
  };
  const whole = combinedPerson(survivor, merged, (await federationSetting.read(ctx.db)).defaultVisibility);
  const mayGiveHome = clubId === undefined || (await personMeetsRule(ctx.db, survivorId, mayAdoptSql(clubId)));
  // Where both have a number the merged record keeps its own, which then leads to the survivor.
  const handedOver = survivor.nationalNumber === null ? { nationalNumber: null } : {};
  await change('people', mergedId, { mergedIntoId: survivorId, ...handedOver });
  const homeClubId = mayGiveHome ? whole.homeClubId : survivor.homeClubId;
  await change('people', survivorId, { ...whole, homeClubId, searchName: searchNameOf(whole) });
  for (const earlier of await ctx.db.select({ id: people.id }).from(people).where(eq(people.mergedIntoId, mergedId))) {
    await change('people', earlier.id, { mergedIntoId: survivorId });
  }
  await moveMemberships(ctx, survivorId, mergedId, change);
  await moveLogin(ctx, survivorId, mergedId, change);
  await rejoinLines(ctx.db, survivorId);

  const [merge] = await ctx.db
    .insert(merges)
    .values({ survivorId, mergedId, undo: { version: 1, changes }, mergedAt: ctx.clock() })
    .returning({ id: merges.id });
  await audit(ctx, {
    action: 'person.merge',
    summary: 'Merged two records of one player',
    clubId,
    personId: mergedId,
    before: { mergedIntoId: null },
    after: { mergedIntoId: survivorId },
  });
  await invalidateRankings(ctx.db);
  return orNotFound(merge, 'merge').id;
}

export const mergePeople = service({
  permission: 'runCentre',
  input: z.object({ survivorId: id, mergedId: id }),
  run: (ctx, { survivorId, mergedId }) =>
    withPeopleLock(ctx, async (ctx) => {
      await refuseWhileSaving(ctx.db);
      return { survivorId, mergeId: await mergeRecords(ctx, survivorId, mergedId) };
    }),
});

/** Two records side by side, and the one that merging them would leave. */
export const previewMerge = service({
  permission: 'runCentre',
  input: z.object({ survivorId: id, mergedId: id }),
  async run({ db }, input) {
    const live = async (personId: string) => {
      const person = await loadSurvivor(db, personId);
      if (person.erasedAt) throw new Refusal('not-found', 'That player has been erased.');
      return person;
    };
    const [kept, spare] = [await live(input.survivorId), await live(input.mergedId)];
    const summaries = await summarise(db, [kept.id, spare.id]);
    const list = await latestList(db);
    const ratings = list && (await listedRatings(db, list.id, [kept.id, spare.id]));
    const side = (personId: string) => {
      const listed = ratings?.get(personId);
      return {
        ...orNotFound(summaries.get(personId), 'player'),
        rating: listed && listed.status !== 'not-rated' ? listed.rating : null,
      };
    };
    const [survivor, merged] = [side(kept.id), side(spare.id)];
    const { defaultVisibility } = await federationSetting.read(db);
    const whole = combinedPerson(kept, spare, defaultVisibility);
    return {
      survivor,
      merged,
      after: {
        ...identityOf(whole),
        homeClub: survivor.homeClub ?? merged.homeClub,
        clubs: [...new Set([...survivor.clubs, ...merged.clubs])].sort(),
        paidTo: laterDay(survivor.paidTo, merged.paidTo),
        hasLogin: survivor.hasLogin || merged.hasLogin,
        sessions: survivor.sessions + merged.sessions,
        lastPlayed: laterDay(survivor.lastPlayed, merged.lastPlayed),
        diedOn: whole.diedOn,
      },
      morePrivate: (whole.visibility ?? defaultVisibility) !== (kept.visibility ?? defaultVisibility),
      /** Sessions that both sat in, which rule a merge out. */
      clashes: await queryRows<{ eventId: string; name: string; club: string; date: string }>(
        db,
        sql`select distinct events.id as "eventId", events.name, clubs.name as club, shared.date
          from (${sharedSessions(kept.id, spare.id)}) shared join events on events.id = shared.event_id
            join clubs on clubs.id = shared.club_id order by shared.date desc limit 10`,
      ),
    };
  },
});
