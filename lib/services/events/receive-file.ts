import { sql } from 'drizzle-orm';
import { z } from 'zod';
import { type Database, queryRows } from '@/db/database';
import { uploads } from '@/db/schema/uploads';
import { readFile } from '@/lib/core/import/read-file';
import { isZip } from '@/lib/core/import/table';
import type { ReadFile, ReadOptions } from '@/lib/core/import/types';
import { isWorkbook } from '@/lib/core/import/zip';
import { describeBytes, describeCount, LIMITS } from '@/lib/core/limits';
import { may } from '@/lib/core/policy';
import { unmendableErrors } from '@/lib/core/review/from-file';
import { type Context, inTransaction } from '../context';
import { file, id, optional, several } from '../inputs';
import { invalidField, Refusal, refusedFile } from '../refusal';
import { service } from '../service';
import { today } from '../settings/federation';
import { createDraft, type DraftPlace } from './create-draft';
import { takeClubsTurn } from './finalize';
import { numberingScheme } from './findings';
import { OWN_EVENT, sessionFacts } from './inputs';
import { keepUpload, loadUpload, sha256Of, type UploadedFile } from './uploads';

export type Received =
  | ({ outcome: 'draft' | 'duplicate' } & DraftPlace)
  /** Kept for another page to deal with. */
  | { outcome: 'members' | 'match' | 'unmapped'; uploadId: string }
  | { outcome: 'batch'; uploadIds: string[] };

type Answers = Omit<ReadOptions, 'today' | 'fileName' | 'numbering'>;

export async function readUpload(ctx: Context, upload: UploadedFile, answers: Answers = {}): Promise<ReadFile> {
  const setting = { today: await today(ctx), numbering: await numberingScheme(ctx) };
  return readFile(upload.bytes, { ...answers, ...setting, fileName: upload.name });
}

/** The event of this club that already holds these very bytes, in any of its revisions. */
export async function findSameFile(db: Database, clubId: string, bytes: Uint8Array): Promise<DraftPlace | null> {
  const [place] = await queryRows<DraftPlace>(
    db,
    sql`select s.event_id as "eventId", s.number as session
      from uploads u join sessions s on s.upload_id = u.id join events ev on ev.id = s.event_id
      where u.club_id = ${clubId} and u.sha256 = ${sha256Of(bytes)} and s.club_id = ${clubId}
        and (s.revision_id = coalesce(ev.draft_revision_id, ev.counting_revision_id) or ev.withdrawn_at is not null)
      order by ev.withdrawn_at nulls first, s.number limit 1`,
  );
  return place ?? null;
}

const HANDED_ON = {
  members: {
    permission: 'manageClub',
    otherwise: "This is a members file, which only the club's administrator can load. Pass it on to them.",
  },
  match: {
    permission: 'analyseMatches',
    otherwise: "This is a teams-of-eight match, which only the club's own directors can analyse.",
  },
  unmapped: { permission: 'runEvents', otherwise: '' },
} as const;

async function keepBatch(ctx: Context, clubId: string, files: readonly UploadedFile[]): Promise<Received> {
  const size = files.reduce((sum, { bytes }) => sum + bytes.length, 0);
  if (files.length > LIMITS.batchFiles || size > LIMITS.batchBytes) {
    const limit = `${describeCount(LIMITS.batchFiles)} files or ${describeBytes(LIMITS.batchBytes)}`;
    throw invalidField('file', `That is more than the limit of ${limit} at a time. Drop them in smaller lots.`);
  }
  return inTransaction(ctx, async (ctx) => {
    const uploadIds: string[] = [];
    for (const each of files) uploadIds.push(await keepUpload(ctx, clubId, each));
    return { outcome: 'batch', uploadIds };
  });
}

/**
 * Takes whatever is dropped on the desk, or a file kept earlier. Results become a draft, or more sessions of the
 * draft named by `eventId`. Details given here overrule the file's. A bad file is refused and changes nothing.
 */
export const receiveFile = service({
  permission: 'runEvents',
  input: z.object({
    clubId: id,
    file: several(file),
    uploadId: optional(id),
    eventId: optional(id),
    ...sessionFacts,
    name: optional(sessionFacts.name),
    date: optional(sessionFacts.date),
    boards: optional(sessionFacts.boards),
  }),
  owned: { ...OWN_EVENT, uploadId: uploads },
  async run(ctx, { clubId, file: files, uploadId: keptId, eventId, name, ...answers }): Promise<Received> {
    const upload = keptId ? await loadUpload(ctx.db, clubId, keptId) : files[0];
    if (!upload) throw invalidField('file', 'Choose a file.');
    if (files.length > 1 || (isZip(upload.bytes) && !isWorkbook(upload.bytes))) {
      if (eventId) throw invalidField('file', "Add one session's results file at a time.");
      return keepBatch(ctx, clubId, keptId ? [upload] : files);
    }
    const results = await readUpload(ctx, upload, answers);
    if (results.type === 'refused') throw refusedFile(results.findings);
    if (results.type !== 'results') {
      const { permission, otherwise } = HANDED_ON[results.type];
      if (!may(ctx.actor, permission, clubId)) throw new Refusal('invalid', otherwise);
      return { outcome: results.type, uploadId: await keepUpload(ctx, clubId, upload) };
    }
    // The director may as well hear of every error at once, since they have to go back to the file.
    if (unmendableErrors(results.findings).length > 0) throw refusedFile(results.findings);
    return inTransaction(ctx, async (ctx) => {
      await takeClubsTurn(ctx.db, clubId);
      const same = await findSameFile(ctx.db, clubId, upload.bytes);
      if (same) return { outcome: 'duplicate', ...same };
      const uploadId = await keepUpload(ctx, clubId, upload);
      return { outcome: 'draft', ...(await createDraft(ctx, { clubId, eventId, name, results, uploadId })) };
    });
  },
});
