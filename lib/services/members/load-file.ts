import { sql } from 'drizzle-orm';
import { queryRows } from '@/db/database';
import type { DateOrder } from '@/lib/core/files/read-date';
import { describeBinary, isZip } from '@/lib/core/files/text';
import { needsSheet } from '@/lib/core/formats/read-file';
import type { MembersFile } from '@/lib/core/formats/types';
import { LIMITS } from '@/lib/core/limits';
import { homeClubsOf } from '@/lib/core/people/plan-national';
import type { LoadAnswers, LoadOutcome, LoadPreview, NotReady } from '@/lib/core/people/preview';
import { carriedFields, toMemberRow } from '@/lib/core/people/read-member';
import type { Context } from '../context';
import { redactHeldBack } from '../erasure/redact-uploads';
import { isBeingSaved } from '../people/being-saved';
import { withPeopleLock } from '../people/load-person';
import { Refusal, refusedFile } from '../refusal';
import { keepUpload, openUpload, type UploadedFile } from '../uploads/store';
import { forgetLoad, type LoadState, orderLoad, stateOfLoad } from './large-loads';
import { readMembersFile, requireRead } from './read-upload';
import type { Target } from './target';

// The steps of loading a members file, for a club or for the centre. A small one is dealt with in the request.

export type Members = Pick<MembersFile, 'members' | 'layout'>;
type Upload = { uploadId: string; dateOrder?: DateOrder };

/** About as much as the embedded database saves in a second. */
const FEW = { lines: 2000, workbookBytes: 150_000, people: 20_000 };

function hasMoreLines(bytes: Uint8Array, most: number): boolean {
  return [10, 13].some((lineEnd) => {
    let at = -1;
    for (let count = 0; count <= most; count++) {
      at = bytes.indexOf(lineEnd, at + 1);
      if (at < 0) return false;
    }
    return true;
  });
}

const isLongText = (bytes: Uint8Array): boolean =>
  !isZip(bytes) && !describeBinary(bytes) && hasMoreLines(bytes, FEW.lines);

/** Any file is compared with everyone who is held already, so a short one is long work where they are many. */
async function needsJob({ db }: Context, { clubId }: Target, { bytes }: UploadedFile): Promise<boolean> {
  if (isZip(bytes) ? bytes.length > FEW.workbookBytes : isLongText(bytes)) return true;
  const held = clubId ? sql`memberships where club_id = ${clubId}` : sql`people`;
  return (await queryRows(db, sql`select from ${held} offset ${FEW.people} limit 1`)).length > 0;
}

/** Keeps a file so that it can be previewed. One with errors is refused, but a long text's are left for its job to find. */
export async function keepMembersFile(ctx: Context, clubId: string | null, file: UploadedFile): Promise<string> {
  const { bytes } = file;
  if (!isLongText(bytes) || bytes.length > LIMITS.membersFileBytes || hasMoreLines(bytes, LIMITS.membersRows + 50)) {
    const reading = await readMembersFile(ctx, clubId, file);
    if (reading.state === 'refused' && !needsSheet(reading.findings)) throw refusedFile(reading.findings);
  }
  const uploadId = await keepUpload(ctx, clubId, file);
  await forgetLoad(ctx.db, uploadId);
  return uploadId;
}

export async function previewWhole(
  ctx: Context,
  target: Target,
  upload: UploadedFile,
  dateOrder?: DateOrder,
): Promise<LoadPreview | NotReady> {
  const reading = await readMembersFile(ctx, target.clubId, upload, dateOrder);
  if (reading.state !== 'read') return reading;
  const { file, fileName } = reading;
  const rows = file.members.map(toMemberRow);
  const plan = await target.plan(ctx, { rows, carried: carriedFields(file) });
  const changes = await plan.changes();
  const findings = [...file.findings, ...target.checkHomeClubs(homeClubsOf(rows)), ...changes.findings];
  return { ...changes, state: 'ready', fileName, findings, version: plan.version() };
}

export async function previewFile(ctx: Context, target: Target, asked: Upload): Promise<LoadState> {
  const begun = await stateOfLoad(ctx, target.clubId, asked);
  if (begun) return begun;
  const upload = await openUpload(ctx.db, target.clubId, asked.uploadId);
  if (!(await needsJob(ctx, target, upload))) return previewWhole(ctx, target, upload, asked.dateOrder);
  await orderLoad(ctx, target.clubId, asked);
  return { state: 'checking', fileName: upload.name, progress: 0 };
}

/** Brings the people into line with a file that has been read, in one transaction. */
export function saveWhole(
  ctx: Context,
  target: Target,
  file: Members,
  { uploadId, ...answers }: LoadAnswers & { uploadId?: string } = {},
): Promise<LoadOutcome> {
  return withPeopleLock(ctx, async (ctx) => {
    if (await isBeingSaved(ctx.db, target.clubId)) throw anotherFile();
    const rows = file.members.map(toMemberRow);
    const plan = await target.plan(ctx, { rows, carried: carriedFields(file) });
    if (answers.version !== undefined && answers.version !== plan.version()) {
      const cure = 'Reload the page to see what the file would do now.';
      throw new Refusal(
        'conflict',
        `The members have changed since this page was opened, and nothing was saved. ${cure}`,
      );
    }
    const { outcome, heldBack, records } = await plan.save(answers, () => answers.missing === 'leave');
    await redactHeldBack(ctx, uploadId, heldBack, rows);
    const order = new Array<string | null>(file.members.at(-1)?.row ?? 0).fill(null);
    for (const [index, { row }] of file.members.entries()) order[row - 1] = records[index] ?? null;
    await target.finish(ctx, { uploadId, answers, outcome, rowCount: rows.length, order });
    return outcome;
  });
}

const anotherFile = (): Refusal =>
  new Refusal('conflict', 'Another members file is still being saved. Load this one when that is done.');

/** Null where a job will do it, which `previewFile` then follows. */
export async function loadFile(ctx: Context, target: Target, input: Upload & LoadAnswers): Promise<LoadOutcome | null> {
  const { uploadId, dateOrder, inForceFrom, missing, empty, samePerson, version } = input;
  const answers = { inForceFrom, missing, empty, samePerson, version };
  const saving = await isBeingSaved(ctx.db, target.clubId);
  if (saving?.uploadId === uploadId) return null;
  if (saving) throw anotherFile();
  // A file that a job has checked may be very long, so it is not fetched just to find that out again.
  const checked = (await stateOfLoad(ctx, target.clubId, input))?.state === 'ready';
  const upload = checked ? null : await openUpload(ctx.db, target.clubId, uploadId);
  if (!upload || (await needsJob(ctx, target, upload)))
    return orderLoad(ctx, target.clubId, input, answers).then(() => null);
  const file = requireRead(await readMembersFile(ctx, target.clubId, upload, dateOrder));
  return saveWhole(ctx, target, file, { ...answers, uploadId });
}
