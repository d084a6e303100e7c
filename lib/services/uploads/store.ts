import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { subDays } from 'date-fns/subDays';
import { and, eq, isNull, lt, type SQL, sql } from 'drizzle-orm';
import type { Database } from '@/db/database';
import { uploads } from '@/db/schema/uploads';
import { among } from '@/db/sets';
import { needsAlphabet } from '@/lib/core/files/spellings';
import { alphabetTaken, isZip } from '@/lib/core/files/text';
import type { Layout } from '@/lib/core/formats/rows/layout';
import { batchesOf } from '@/lib/core/group-by';
import { runOnThread } from '@/lib/system/threads';
import type { Context } from '../context';
import { orNotFound, Refusal } from '../refusal';
import { rememberedAlphabet } from './alphabet';
import { type SheetStart, sheetsTask } from './sheets.worker';
import { isSlowToRead } from './slow-to-read';

export interface UploadedFile {
  name: string;
  bytes: Uint8Array;
  /** For text that is not Unicode. */
  encoding?: string;
  /** For a workbook in which several sheets hold data. */
  sheet?: string;
}

export function sha256Of(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex');
}

const LARGE_BYTES = 4 * 2 ** 20;

type Stored = Pick<typeof uploads.$inferSelect, 'content' | 'gzipped'>;

/** A file crosses to the database and back in several copies, so a very long one is made small first. */
export async function asStored(bytes: Uint8Array): Promise<Stored> {
  const gzipped = bytes.length > LARGE_BYTES && !isZip(bytes);
  return { content: gzipped ? await promisify(gzip)(bytes, { level: 4 }) : bytes, gzipped };
}

export async function contentOf({ content, gzipped }: Stored): Promise<Uint8Array> {
  if (!gzipped) return content;
  // Gzip ends with the length. Told it, zlib fills one block, and has no pieces to join.
  const length = Buffer.from(content.subarray(-4)).readUInt32LE();
  return promisify(gunzip)(content, { chunkSize: length + 64 });
}

export function uploadsOf(clubId: string | null): SQL {
  return clubId === null ? isNull(uploads.clubId) : eq(uploads.clubId, clubId);
}

/** The sheets to choose from. Text has none, and nor has a workbook with only one that holds data. */
export async function sheetsOf(bytes: Uint8Array): Promise<SheetStart[]> {
  if (!isZip(bytes)) return [];
  return isSlowToRead(bytes) ? runOnThread(sheetsTask, bytes) : sheetsTask.run(bytes);
}

/** Fills in the remembered alphabet, and drops an answer that does not apply to this file. */
export async function withAnswers(db: Database, clubId: string | null, file: UploadedFile): Promise<UploadedFile> {
  const encoding = needsAlphabet(file.bytes) ? (file.encoding ?? (await rememberedAlphabet(db, clubId))) : undefined;
  const sheet = file.sheet && (await sheetsOf(file.bytes)).find(({ name }) => name === file.sheet)?.name;
  return { ...file, encoding: encoding && alphabetTaken(file.bytes, encoding)?.encoding, sheet };
}

const BYTES_A_STATEMENT = 4 * 2 ** 20;

/** No session or hand record was made from this upload. */
export function gaveNoPlaySql(uploadId: SQL): SQL {
  return sql`not exists (select from sessions where upload_id = ${uploadId})
    and not exists (select from hand_records where upload_id = ${uploadId})`;
}

/** Keeps files as they arrived, each once for each club, name and way of reading it, and gives their ids. The centre's have no club. */
export async function keepUploads(
  ctx: Context,
  clubId: string | null,
  files: readonly UploadedFile[],
  layout: Layout | null = null,
): Promise<string[]> {
  const hashes = files.map(({ bytes }) => sha256Of(bytes));
  const sameLayout = sql`${uploads.layout} is not distinct from ${layout && JSON.stringify(layout)}::jsonb`;
  const { id, sha256, fileName, encoding, sheet } = uploads;
  const same = and(uploadsOf(clubId), among(sha256, hashes, 'text'), sameLayout);
  const names = files.map(({ name }) => name);
  // An unused file that is sent again has its full time before `removeUnusedUploads` takes it. The rest keep their order.
  const unused = gaveNoPlaySql(sql`${id}`);
  await ctx.db
    .update(uploads)
    .set({ createdAt: ctx.clock() })
    .where(and(same, among(fileName, names, 'text'), lt(uploads.createdAt, subDays(ctx.clock(), 1)), unused));
  const kept = await ctx.db.select({ id, sha256, fileName, encoding, sheet }).from(uploads).where(same);
  const keyOf = (row: Omit<(typeof kept)[number], 'id'>): string =>
    JSON.stringify([row.sha256, row.fileName, row.encoding, row.sheet]);
  const known = new Map(kept.map((row) => [keyOf(row), row.id]));
  const fresh: (typeof uploads.$inferInsert)[] = [];
  const ids: string[] = [];
  for (const [index, file] of files.entries()) {
    const { encoding = null, sheet = null } = await withAnswers(ctx.db, clubId, file);
    const row = { sha256: hashes[index] ?? '', fileName: file.name, encoding, sheet };
    const id = known.get(keyOf(row)) ?? crypto.randomUUID();
    if (!known.has(keyOf(row))) {
      fresh.push({
        ...row,
        id,
        clubId,
        ...(await asStored(file.bytes)),
        layout,
        uploadedBy: ctx.actor.userId,
        createdAt: ctx.clock(),
      });
    }
    known.set(keyOf(row), id);
    ids.push(id);
  }
  for (const some of batchesOf(fresh, BYTES_A_STATEMENT, ({ content }) => content.length + 1000))
    await ctx.db.insert(uploads).values(some);
  return ids;
}

export async function keepUpload(
  ctx: Context,
  clubId: string | null,
  file: UploadedFile,
  layout: Layout | null = null,
): Promise<string> {
  return orNotFound((await keepUploads(ctx, clubId, [file], layout))[0], 'file');
}

export async function loadUpload(db: Database, clubId: string | null, uploadId: string): Promise<UploadedFile> {
  const [file] = await db
    .select({
      name: uploads.fileName,
      content: uploads.content,
      gzipped: uploads.gzipped,
      encoding: uploads.encoding,
      sheet: uploads.sheet,
    })
    .from(uploads)
    .where(and(eq(uploads.id, uploadId), uploadsOf(clubId)));
  const { name, encoding, sheet, ...stored } = orNotFound(file, 'file');
  return { name, bytes: await contentOf(stored), encoding: encoding ?? undefined, sheet: sheet ?? undefined };
}

/** A refusal to read a kept file until somebody has chosen its alphabet or its sheet. */
export function isFileQuestion(refusal: Refusal): refusal is Refusal & { uploadId: string } {
  return 'uploadId' in refusal;
}

/** A kept file that is about to be read. It is refused while its alphabet or its sheet would be a guess. */
export async function openUpload(db: Database, clubId: string | null, uploadId: string): Promise<UploadedFile> {
  const file = await loadUpload(db, clubId, uploadId);
  const question = (message: string) => Object.assign(new Refusal('invalid', message), { uploadId });
  if (!file.sheet && (await sheetsOf(file.bytes)).length > 0) throw question('Say which sheet of the file to read.');
  if (file.encoding || !needsAlphabet(file.bytes)) return file;
  const encoding = await rememberedAlphabet(db, clubId);
  if (!encoding) throw question('Say which alphabet the file is in.');
  await db.update(uploads).set({ encoding }).where(eq(uploads.id, uploadId));
  return { ...file, encoding };
}
