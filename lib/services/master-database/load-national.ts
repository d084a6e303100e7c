import { sql } from 'drizzle-orm';
import { omit, once } from 'es-toolkit';
import { z } from 'zod';
import { type Database, queryRows } from '@/db/database';
import { among, forRows } from '@/db/sets';
import { showCount } from '@/lib/core/display';
import {
  type NationalLine,
  type NationalPerson,
  type NationalPlan,
  planNational,
  unknownClubs,
} from '@/lib/core/people/plan-national';
import { type Changes, type LoadAnswers, previewDoubts, previewGroup, previewLine } from '@/lib/core/people/preview';
import type { FindClub } from '@/lib/core/people/types';
import { identityOf } from '@/lib/core/people/wish';
import { type AuditEntry, audit } from '../audit';
import type { Context } from '../context';
import { file } from '../inputs';
import { keepMembersFile, loadFile, previewFile } from '../members/load-file';
import { answerFields, previewVersion, uploadFields } from '../members/read-upload';
import { changesThePlan, type Loaded, type Part, type PartPlan, type Target } from '../members/target';
import { changeIdentities } from '../members/wishes';
import { isBeingSaved } from '../people/being-saved';
import { clubFinder } from '../people/club-finder';
import { createPeople, personAddedEntry } from '../people/create';
import { erasedRows } from '../people/erased';
import { PLAYER_COLUMNS } from '../people/look-up';
import { service } from '../service';
import { today } from '../settings/federation';
import { factEntries } from './edit';

/** The owner of every number, or for a step only of those that concern it. */
async function holdersFor(db: Database, { rows: given, only }: Part): Promise<Map<string, NationalPerson>> {
  const numbers = given.flatMap(({ nationalNumber }) => nationalNumber ?? []);
  const inFile = only ? among(sql`national_number`, numbers, 'text') : sql`true`;
  const rows = await queryRows<NationalPerson & { number: string }>(
    db,
    sql`select held.number, ${PLAYER_COLUMNS}, p.paid_to as "paidTo", p.left_on as "leftOn", p.died_on as "diedOn",
        p.listed_as as "listedAs",
        case when clubs.id is not null then json_build_object('id', clubs.id, 'name', clubs.name) end as "homeClub"
      from (select national_number as number, id from people
            where national_number is not null and (${inFile} or ${among(sql`id`, only?.personIds ?? [])})
            union all select national_number, person_id from former_numbers where ${inFile}) held
        join resolved_people p on p.record_id = held.id
        left join clubs on clubs.id = p.home_club_id
      order by p.search_name collate "C", p.id`,
  );
  const byId = new Map(rows.map((row) => [row.id, row]));
  return new Map(rows.map((row) => [row.number, byId.get(row.id) ?? row]));
}

const changed = ({ updates }: NationalPlan): NationalPlan['updates'] =>
  updates.filter(({ changes }) => changes.length > 0);

function planVersion(plan: NationalPlan): string {
  const missingIds = plan.missing.map(({ id }) => id);
  return previewVersion([plan.joiners, changed(plan), plan.emptied], missingIds);
}

function changesOf(plan: NationalPlan): Changes {
  return {
    findings: plan.findings,
    joining: previewGroup(plan.joiners, ({ row, homeClub }) => previewLine(row, [], homeClub?.name)),
    changing: previewGroup(changed(plan), ({ person, changes }) => previewLine(person, changes)),
    missing: previewGroup(plan.missing, (person) => previewLine(person, [], person.homeClub?.name)),
    emptied: previewGroup(plan.emptied, ({ person, changes }) => previewLine(person, changes)),
    unchanged: plan.unchanged,
    doubts: previewDoubts(plan.doubts),
  };
}

function changeEntries({ person, homeClub, paidTo }: NationalLine & { person: NationalPerson }): AuditEntry[] {
  const before = { homeClubId: person.homeClub?.id ?? null, paidTo: person.paidTo, leftOn: person.leftOn };
  const after = { homeClubId: homeClub?.id ?? null, paidTo, leftOn: person.diedOn && person.leftOn };
  return factEntries(person.id, before, after);
}

async function save(ctx: Context, plan: NationalPlan, leavers: readonly NationalPerson[]): Promise<void> {
  const joiners = plan.joiners.map(({ row, homeClub, paidTo, listedAs }) => ({
    ...identityOf(row),
    homeClubId: homeClub?.id,
    paidTo,
    listedAs,
  }));
  const ids = await createPeople(ctx.db, joiners);
  const additions = joiners.map((joiner, index) => personAddedEntry(ids[index], omit(joiner, ['listedAs'])));
  await audit(ctx, additions);
  await forRows(
    ctx.db,
    plan.updates.map(({ person, homeClub, paidTo, listedAs }) => ({
      id: person.id,
      clubId: homeClub?.id,
      paidTo,
      listedAs,
    })),
    'id uuid, "clubId" uuid, "paidTo" date, "listedAs" jsonb',
    (given) => sql`
      update people set home_club_id = "clubId", paid_to = "paidTo", listed_as = "listedAs",
        left_on = case when died_on is not null then left_on end
      from ${given} where people.id = given.id`,
  );
  const renames = plan.updates.flatMap(({ person, name }) => (name ? [{ person, change: name }] : []));
  await changeIdentities(ctx, renames);
  await audit(ctx, plan.updates.flatMap(changeEntries));
  const leftOn = await today(ctx);
  const leaverIds = leavers.map(({ id }) => id);
  await ctx.db.execute(sql`update people set left_on = ${leftOn} where ${among(sql`id`, leaverIds)}`);
  const departures = leaverIds.flatMap((id) => factEntries(id, { leftOn: null }, { leftOn }));
  await audit(ctx, departures);
}

async function planPart(ctx: Context, findClub: FindClub, part: Part): Promise<PartPlan> {
  const { rows, carried } = part;
  const holders = await holdersFor(ctx.db, part);
  const options = { findClub, hasPaidTo: carried.has('paidTo'), erased: await erasedRows(ctx.db, rows) };
  const planFor = ({ samePerson, empty }: LoadAnswers): NationalPlan =>
    planNational(rows, holders, { ...options, samePerson: new Set(samePerson), clearEmpty: empty === 'clear' });
  const seen = once(() => planFor({}));
  return {
    changes: async () => changesOf(seen()),
    version: () => planVersion(seen()),
    missingIds: () => seen().missing.map(({ id }) => id),
    async save(answers, leaves) {
      const plan = changesThePlan(answers) ? planFor(answers) : seen();
      const leavers = plan.missing.filter(({ id }) => leaves(id));
      await save(ctx, plan, leavers);
      const outcome = { joined: plan.joiners.length, changed: changed(plan).length, left: leavers.length, proposed: 0 };
      return { outcome, heldBack: plan.heldBack, records: [] };
    },
  };
}

async function finish(ctx: Context, { uploadId, outcome, rowCount }: Loaded): Promise<void> {
  if (Object.values(outcome).every((count) => count === 0)) return;
  const summary = `Loaded a national members file of ${showCount(rowCount, 'row')}`;
  await audit(ctx, { action: 'members.load-national', summary, after: { ...omit(outcome, ['proposed']), uploadId } });
  await ctx.jobs.send(ctx.db, 'find-duplicates', {}, { singletonKey: 'all' });
}

export async function nationalTarget(db: Database): Promise<Target> {
  const findClub = await clubFinder(db);
  return {
    clubId: null,
    plan: (ctx, part) => planPart(ctx, findClub, part),
    checkHomeClubs: (clubs) => unknownClubs(clubs, findClub),
    finish,
  };
}

export const uploadNationalFile = service({
  permission: 'runCentre',
  input: z.object({ file }),
  run: async (ctx, { file }) => ({ uploadId: await keepMembersFile(ctx, null, file) }),
});

export const previewNationalFile = service({
  permission: 'runCentre',
  input: z.object(uploadFields),
  run: async (ctx, upload) => previewFile(ctx, await nationalTarget(ctx.db), upload),
});

export const loadNationalFile = service({
  permission: 'runCentre',
  input: z.object({ ...uploadFields, ...answerFields }),
  run: async (ctx, input) => loadFile(ctx, await nationalTarget(ctx.db), input),
});

export const viewNationalFileBeingSaved = service({ permission: 'runCentre', run: ({ db }) => isBeingSaved(db, null) });
