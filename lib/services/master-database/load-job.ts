import { setImmediate } from 'node:timers/promises';
import { and, eq, sql } from 'drizzle-orm';
import { pick } from 'es-toolkit';
import { users } from '@/db/schema/accounts';
import { membersLoads as loads } from '@/db/schema/members-loads';
import { packRows } from '@/db/sets';
import { errorFinding, FindingLog } from '@/lib/core/finding';
import type { MembersFile } from '@/lib/core/formats/types';
import { addChanges, type Changes, type LoadOutcome, type LoadPreview, type NotReady } from '@/lib/core/people/preview';
import { carriedFields } from '@/lib/core/people/read-member';
import type { KnownMember, MemberRow } from '@/lib/core/people/types';
import { SYSTEM } from '@/lib/core/policy';
import { unpackJson } from '@/lib/system/packed-json';
import { isOutOfMemory, runOnThread } from '@/lib/system/threads';
import { type Context, inTransaction } from '../context';
import { redactHeldBack } from '../erasure/redact-uploads';
import { queueLoad } from '../members/large-loads';
import { clubTarget } from '../members/load';
import { asReading } from '../members/read-upload';
import { type InSteps, memberStepsTask, type NumberHeld } from '../members/steps.worker';
import type { Part, Target } from '../members/target';
import { withPeopleLock } from '../people/load-person';
import { readingOptions } from '../uploads/read-upload';
import { openUpload, sha256Of } from '../uploads/store';
import { nationalTarget } from './load-national';

// A large members file is read and cut into steps on a thread. All of it is checked before anything changes. Then each
// step is planned afresh and saved in a short transaction of its own, so pages go on answering and other people's
// edits are respected. Loading a row twice changes nothing, so after a restart the job simply begins again.

type Load = typeof loads.$inferSelect;
type Read = Omit<InSteps, 'file'> & { state: 'read'; fileName: string; file: MembersFile };

const ROWS_A_STEP = 100;
const STEPS_A_REPORT = 50;
const FIRST_GROWTH = 1000;

/** The load has been replaced or removed, or the process is stopping. */
class Interrupted extends Error {}

async function update({ db, clock }: Context, { id, stage }: Load, values: Partial<Load>): Promise<void> {
  const { rowCount } = await db
    .update(loads)
    .set({ ...values, changedAt: clock() })
    .where(and(eq(loads.id, id), eq(loads.stage, stage)));
  if (!rowCount) throw new Interrupted();
}

async function read(
  ctx: Context,
  { clubId, uploadId, dateOrder, agreed }: Load,
  signal?: AbortSignal,
): Promise<Read | NotReady> {
  const { db } = ctx;
  const held = (table: string, id: string) =>
    packRows<NumberHeld>(
      db,
      sql.raw(`select national_number as key, (select id from resolved_people where record_id = held.${id}) as id
        from ${table} held where national_number is not null`),
    );
  const numbers = [...(await held('former_numbers', 'person_id')), ...(await held('people', 'id'))];
  const members = clubId
    ? await packRows<KnownMember>(
        db,
        sql`select m.person_id as key, m.id as "membershipId", m.person_id as "recordId", m.member_number as "clubNumber",
            m.paid_to as "paidTo", m.details, m.listed_as as "listedAs", m.left_on is not null as left,
            (select json_build_object('id', id, 'firstName', first_name, 'surname', surname, 'nationalNumber', national_number)
              from resolved_people where record_id = m.person_id) as person
          from memberships m where m.club_id = ${clubId}`,
      )
    : null;
  const upload = await openUpload(db, clubId, uploadId);
  const { name: fileName, bytes } = upload;
  const given = { clubId, dateOrder: dateOrder ?? undefined, layout: agreed?.layout ?? undefined };
  const options = await readingOptions(ctx, upload, given);
  if (agreed) options.savedLayouts = [];
  // A short file may share its block of memory with others.
  const transferList = bytes.length > 2 ** 20 ? [bytes.buffer as ArrayBuffer] : [];
  try {
    const order = { bytes, options, numbers, members, size: ROWS_A_STEP };
    const { file, ...inSteps } = await runOnThread(memberStepsTask, order, { transferList, signal });
    return { ...inSteps, ...asReading(fileName, file) };
  } catch (error) {
    if (!isOutOfMemory(error)) throw error;
    const message = 'The file has too many new or changed members to compare at once. Split it into smaller files.';
    return { state: 'refused', fileName, question: null, findings: [errorFinding('too-many-rows', null, message)] };
  }
}

async function* partsOf(
  { steps, file }: Read,
  signal?: AbortSignal,
): AsyncGenerator<Part & { places: number[]; index: number }> {
  const carried = carriedFields(file);
  for (const [index, packed] of steps.entries()) {
    await setImmediate();
    if (signal?.aborted) throw new Interrupted();
    const { rows, places, ...only } = unpackJson(packed);
    yield { rows, carried, only, places, index };
  }
}

async function check(ctx: Context, load: Load, target: Target, file: Read, signal?: AbortSignal) {
  const [log, missingIds] = [new FindingLog(), [] as string[]];
  for (const finding of target.checkHomeClubs(file.homeClubs)) log.add(finding);
  let all: Omit<Changes, 'findings'> | undefined;
  let version = '';
  for await (const part of partsOf(file, signal)) {
    const plan = await target.plan(ctx, part);
    const { findings, ...changes } = await plan.changes();
    for (const finding of findings) log.add(finding);
    all = all ? addChanges(all, changes) : changes;
    version = sha256Of(version + plan.version());
    missingIds.push(...plan.missingIds());
    if (part.index % STEPS_A_REPORT === 0) await update(ctx, load, { progress: part.index / file.steps.length });
  }
  const findings = [...file.file.findings, ...log.list()];
  const preview = { ...all, state: 'ready', fileName: file.fileName, findings, version } as LoadPreview;
  return { preview, missingIds };
}

/** Else the planner goes on taking the tables for small, and reads the whole of them at each step. A small sample will do. */
function tellPlanner(ctx: Context): Promise<unknown> {
  return inTransaction(ctx, ({ db }) =>
    db.execute(sql`set local default_statistics_target = 5; analyze people, memberships`),
  );
}

async function save(ctx: Context, load: Load, target: Target, file: Read, signal?: AbortSignal): Promise<void> {
  const [answers, leaverIds] = [load.answers ?? {}, new Set(load.agreed?.leaverIds)];
  const outcome: LoadOutcome = load.outcome ?? { joined: 0, changed: 0, left: 0, proposed: 0 };
  const [heldBack, order]: [MemberRow[], (string | null)[]] = [[], []];
  let [rowCount, growth] = [0, FIRST_GROWTH];
  for await (const part of partsOf(file, signal)) {
    const saved = await withPeopleLock(ctx, async (ctx) => {
      const saved = await (await target.plan(ctx, part)).save(answers, (id) => leaverIds.has(id));
      for (const key of Object.keys(outcome) as (keyof LoadOutcome)[]) outcome[key] += saved.outcome[key];
      await update(ctx, load, { outcome, progress: Math.max(load.progress, part.index / file.steps.length) });
      return saved;
    });
    heldBack.push(...saved.heldBack);
    for (const [index, record] of saved.records.entries()) order[(part.places[index] ?? 0) - 1] = record;
    rowCount += part.rows.length;
    if (outcome.joined < growth) continue;
    await tellPlanner(ctx);
    growth = 2 * outcome.joined;
  }
  async function* everyRow(): AsyncGenerator<MemberRow> {
    for await (const { rows } of partsOf(file)) yield* rows;
  }
  await redactHeldBack(ctx, load.uploadId, heldBack, everyRow());
  await withPeopleLock(ctx, async (ctx) => {
    await update(ctx, load, { stage: 'saved', agreed: null, outcome });
    const { uploadId } = load;
    await target.finish(ctx, { uploadId, answers, outcome, rowCount, order: Array.from(order, (id) => id ?? null) });
  });
}

async function work(ctx: Context, load: Load, signal?: AbortSignal): Promise<void> {
  const target = load.clubId ? clubTarget(load.clubId) : await nationalTarget(ctx.db);
  const file = await read(ctx, load, signal);
  if (load.stage === 'saving') {
    if (file.state !== 'read') throw new Error(`${file.fileName} is partly saved, and can no longer be read.`);
    return save(ctx, load, target, file, signal);
  }
  const { preview, missingIds } =
    file.state === 'read'
      ? await check(ctx, load, target, file, signal)
      : { preview: pick(file, ['state', 'fileName', 'findings', 'question']), missingIds: [] };
  if (load.stage === 'checking') return update(ctx, load, { stage: 'checked', preview });
  if (
    file.state !== 'read' ||
    preview.state !== 'ready' ||
    (load.answers?.version ?? preview.version) !== preview.version
  ) {
    // This preview is not kept, since an erasure during it would not have removed the load.
    await update(ctx, load, { stage: 'checking', progress: 0 });
    return work(ctx, { ...load, stage: 'checking' }, signal);
  }
  const agreed = { layout: file.file.layout, leaverIds: load.answers?.missing === 'leave' ? missingIds : [] };
  const saving = { stage: 'saving', progress: 0, agreed } as const;
  await update(ctx, load, saving);
  await save(ctx, { ...load, ...saving }, target, file, signal);
}

export async function workOnMembersLoad(
  system: Context,
  { loadId }: { loadId: string },
  stopping?: AbortSignal,
): Promise<void> {
  const [row] = await system.db
    .select({ load: loads, name: users.name, userId: users.id })
    .from(loads)
    .leftJoin(users, eq(users.id, loads.orderedBy))
    .where(eq(loads.id, loadId));
  if (!row || row.load.stage === 'checked' || row.load.stage === 'saved') return;
  const ctx = { ...system, actor: { ...SYSTEM, userId: row.userId, name: row.name ?? SYSTEM.name } };
  try {
    await work(ctx, row.load, stopping);
  } catch (error) {
    if (stopping?.aborted) await queueLoad(ctx, loadId);
    else if (!(error instanceof Interrupted)) throw error;
  }
}
