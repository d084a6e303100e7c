import { randomUUID } from 'node:crypto';
import { and, desc, eq, lte, sql } from 'drizzle-orm';
import { once } from 'es-toolkit';
import { z } from 'zod';
import { type Database, queryValues } from '@/db/database';
import { memberFiles } from '@/db/schema/people';
import { among } from '@/db/sets';
import { showCount } from '@/lib/core/display';
import { type MembersPlan, planMembers } from '@/lib/core/people/plan-members';
import {
  type Changes,
  type LoadAnswers,
  type LoadOutcome,
  previewDoubts,
  previewGroup,
  previewLine,
} from '@/lib/core/people/preview';
import { describeIdentityChange, type Wish } from '@/lib/core/people/wish';
import { audit } from '../audit';
import type { Context } from '../context';
import { day, file, id, optional } from '../inputs';
import { isBeingSaved } from '../people/being-saved';
import { erasedRows } from '../people/erased';
import { findByIds, findHolders, recordsOfEach } from '../people/look-up';
import { service } from '../service';
import { today } from '../settings/federation';
import { keepMembersFile, loadFile, type Members, previewFile, saveWhole } from './load-file';
import { answerFields, previewVersion, uploadFields } from './read-upload';
import { knownMembers, saveJoiners, saveLeavers, saveUpdates } from './save-members';
import { changesThePlan, type Loaded, type Part, type PartPlan, type Target } from './target';
import { applyIdentityChanges, type ChangeOutcome, decideIdentityChanges, withdrawStaleProposals } from './wishes';

function planVersion({ joiners, updates, emptied, missing }: MembersPlan): string {
  const missingIds = missing.map(({ membershipId }) => membershipId);
  return previewVersion([joiners, updates, emptied], missingIds);
}

const wishesOf = ({ joiners, updates }: MembersPlan): Wish[] =>
  [...joiners, ...updates].flatMap(({ wish }) => wish ?? []);

/** Leaves out a member of whom only the club's spelling is noted, since nothing that anyone sees will change. */
function visibleUpdates({ updates }: MembersPlan, routes: ReadonlyMap<Wish, ChangeOutcome>): MembersPlan['updates'] {
  return updates.filter(({ changes, wish }) => changes.length > 0 || (wish && routes.get(wish) !== 'drop'));
}

const ROUTE_NOTES: Record<ChangeOutcome, string | null> = {
  change: null,
  drop: null,
  merge: 'The portal knows them already by this number, so their two records become one.',
  propose: 'The national centre will be asked to agree to the name or number.',
};

async function changesOf(db: Database, clubId: string, plan: MembersPlan): Promise<Changes> {
  const routes = await decideIdentityChanges(db, clubId, wishesOf(plan));
  const routeOf = (wish: Wish | null): ChangeOutcome => (wish && routes.get(wish)) ?? 'drop';
  const wished = (wish: Wish | null) =>
    wish && routeOf(wish) !== 'drop' ? describeIdentityChange(wish.person, wish.change) : [];
  const updates = visibleUpdates(plan, routes);
  return {
    findings: plan.findings,
    joining: previewGroup(plan.joiners, ({ person, isNew, wish }) =>
      previewLine(person, wished(wish), ROUTE_NOTES[routeOf(wish)] ?? (isNew ? null : 'Known already by this number.')),
    ),
    changing: previewGroup(updates, ({ member, changes, wish }) =>
      previewLine(member.person, [...wished(wish), ...changes], ROUTE_NOTES[routeOf(wish)]),
    ),
    missing: previewGroup(plan.missing, ({ person }) => previewLine(person)),
    emptied: previewGroup(plan.emptied, ({ person, changes }) => previewLine(person, changes)),
    unchanged: plan.unchanged + plan.updates.length - updates.length,
    doubts: previewDoubts(plan.doubts),
  };
}

async function planPart(ctx: Context, clubId: string, { rows, carried, only }: Part): Promise<PartPlan> {
  const { db } = ctx;
  const holders = await findHolders(db, rows);
  const personIds = only && [...only.personIds, ...[...holders.values()].map(({ id }) => id)];
  const recordIds = personIds && (await queryValues(db, sql`select id from ${recordsOfEach(personIds)} record`));
  const members = await knownMembers(db, clubId, recordIds && among(sql`m.person_id`, recordIds));
  const options = { ...only, carried, erased: await erasedRows(db, rows, clubId), newId: randomUUID };
  const planFor = ({ samePerson, empty }: LoadAnswers): MembersPlan =>
    planMembers(rows, members, holders, { ...options, samePerson: new Set(samePerson), clearEmpty: empty === 'clear' });
  const seen = once(() => planFor({}));
  return {
    changes: () => changesOf(db, clubId, seen()),
    version: () => planVersion(seen()),
    missingIds: () => seen().missing.map(({ membershipId }) => membershipId),
    async save(answers, leaves) {
      const plan = changesThePlan(answers) ? planFor(answers) : seen();
      const routes = await decideIdentityChanges(db, clubId, wishesOf(plan));
      const leavers = plan.missing.filter(({ membershipId }) => leaves(membershipId));
      await saveJoiners(ctx, clubId, plan.joiners);
      await saveUpdates(ctx, clubId, plan.updates);
      await saveLeavers(ctx, clubId, leavers);
      await withdrawStaleProposals(db, clubId, recordIds);
      await applyIdentityChanges(ctx, clubId, routes);
      const outcome = {
        joined: plan.joiners.length,
        changed: visibleUpdates(plan, routes).length,
        left: leavers.length,
        proposed: [...routes.values()].filter((route) => route === 'propose').length,
      };
      return { outcome, heldBack: plan.heldBack, records: plan.records };
    },
  };
}

const MOST_MERGED = 1000;

/** Notes the file's order, for results that name players by row, unless that order is in force already. */
async function noteRows(ctx: Context, file: typeof memberFiles.$inferInsert): Promise<boolean> {
  const [inForce] = await ctx.db
    .select({ rows: memberFiles.rows })
    .from(memberFiles)
    .where(and(eq(memberFiles.clubId, file.clubId), lte(memberFiles.inForceFrom, file.inForceFrom)))
    .orderBy(desc(memberFiles.inForceFrom), desc(memberFiles.createdAt))
    .limit(1);
  if (inForce?.rows.length === file.rows.length) {
    const differing = inForce.rows.flatMap((was, index) =>
      was === file.rows[index] ? [] : [{ was, now: file.rows[index] }],
    );
    const formerIds = differing.flatMap(({ was }) => was ?? []);
    // Merges come a few at a time, so this many differences are a new order.
    const merged = await findByIds(ctx.db, formerIds.slice(0, MOST_MERGED));
    if (differing.every(({ was, now }) => was && merged.get(was)?.id === now)) return false;
  }
  await ctx.db
    .delete(memberFiles)
    .where(and(eq(memberFiles.clubId, file.clubId), eq(memberFiles.inForceFrom, file.inForceFrom)));
  await ctx.db.insert(memberFiles).values({ ...file, createdAt: ctx.clock() });
  return true;
}

async function finish(
  ctx: Context,
  clubId: string,
  { uploadId, answers, outcome, rowCount, order }: Loaded,
): Promise<void> {
  const inForceFrom = answers.inForceFrom ?? (await today(ctx));
  const reordered = await noteRows(ctx, { clubId, uploadId, inForceFrom, rows: order });
  if (!reordered && Object.values(outcome).every((count) => count === 0)) return;
  const summary = `Loaded a members file of ${showCount(rowCount, 'row')}`;
  await audit(ctx, { action: 'members.load', summary, clubId, after: { ...outcome, inForceFrom, uploadId } });
}

export function clubTarget(clubId: string): Target {
  return {
    clubId,
    plan: (ctx, part) => planPart(ctx, clubId, part),
    checkHomeClubs: () => [],
    finish: (ctx, loaded) => finish(ctx, clubId, loaded),
  };
}

/** Brings a club's members into line with a file that has been read. All of it is saved, or none. */
export function applyMembers(
  ctx: Context,
  clubId: string,
  file: Members,
  answers?: LoadAnswers & { uploadId?: string },
): Promise<LoadOutcome> {
  return saveWhole(ctx, clubTarget(clubId), file, answers);
}

export const uploadMembers = service({
  permission: 'manageClub',
  input: z.object({ clubId: id, file }),
  run: async (ctx, { clubId, file }) => ({ uploadId: await keepMembersFile(ctx, clubId, file) }),
});

export const previewMembers = service({
  permission: 'manageClub',
  input: z.object({ clubId: id, ...uploadFields }),
  run: (ctx, { clubId, ...upload }) => previewFile(ctx, clubTarget(clubId), upload),
});

export const loadMembers = service({
  permission: 'manageClub',
  input: z.object({
    clubId: id,
    ...uploadFields,
    ...answerFields,
    inForceFrom: optional(day('the day from which the file is in force')),
  }),
  run: (ctx, input) => loadFile(ctx, clubTarget(input.clubId), input),
});

export const viewMembersBeingSaved = service({
  permission: 'manageClub',
  input: z.object({ clubId: id }),
  run: ({ db }, { clubId }) => isBeingSaved(db, clubId),
});
