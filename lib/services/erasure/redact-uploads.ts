import { and, eq, sql } from 'drizzle-orm';
import { difference } from 'es-toolkit';
import { type Database, queryRows } from '@/db/database';
import { uploads } from '@/db/schema/uploads';
import { among } from '@/db/sets';
import type { KeptFile, redactFile } from '@/lib/core/formats/redact-file';
import { batchesOf } from '@/lib/core/group-by';
import { searchNameOf } from '@/lib/core/people/names';
import { numberForms } from '@/lib/core/people/national-number';
import { SHORTEST_TELLING_NUMBER } from '@/lib/core/people/redact';
import type { Identity } from '@/lib/core/people/types';
import { isOutOfMemory, runOnThread } from '@/lib/system/threads';
import type { Context } from '../context';
import { today } from '../settings/federation';
import { isSlowToRead } from '../uploads/slow-to-read';
import { asStored, contentOf, sha256Of, uploadsOf } from '../uploads/store';
import { redactFileTask, type Sought } from './redact-file.worker';
import type { Traces } from './traces';

const BYTES_AT_A_TIME = 8 * 2 ** 20;

interface CandidateUpload {
  id: string;
  size: number;
  ownLines: number[] | null;
}

/** Rewrites each kept file that mentions the person: the centre's, their clubs', and any that quotes their number. */
export async function redactUploads(ctx: Context, traces: Traces): Promise<number> {
  const quotes = traces.numbers
    .flatMap(numberForms)
    .filter((number) => number.length >= SHORTEST_TELLING_NUMBER)
    .map((number) => sql` or position(convert_to(${number}, 'UTF8') in content) > 0`);
  const candidates = await queryRows<CandidateUpload>(
    ctx.db,
    sql`with own as (
        select s.upload_id, array_agg(entries.line) as lines from entry_players ep
          join entries on entries.id = ep.entry_id join sessions s on s.id = entries.session_id
        where ${among(sql`ep.person_id`, traces.recordIds)} group by s.upload_id)
      select id, octet_length(content) as size,
        case when exists (select from sessions where upload_id = uploads.id) then coalesce(own.lines, '{}') end as "ownLines"
      from uploads left join own on own.upload_id = uploads.id
      where club_id is null or ${among(sql`club_id`, traces.clubIds)} or gzipped${sql.join(quotes)}`,
  );
  const redact = await fileRedactor(ctx, traces);
  let rewritten = 0;
  for (const batch of batchesOf(candidates, BYTES_AT_A_TIME, ({ size }) => size)) {
    const lines = new Map(batch.map(({ id, ownLines }) => [id, ownLines]));
    const files = await ctx.db
      .select()
      .from(uploads)
      .where(among(uploads.id, [...lines.keys()]));
    for (const file of files) if (await rewrite(ctx.db, file, lines.get(file.id) ?? null, redact)) rewritten++;
  }
  return rewritten;
}

type Redact = (file: KeptFile) => ReturnType<typeof redactFile>;

/** A long file is read on a thread. One that is too large even for that is emptied unread, unless results came from it. */
async function fileRedactor(ctx: Context, { names, numbers, namesakes }: Sought): Promise<Redact> {
  const order = { names, numbers, namesakes, today: await today(ctx) };
  return async (file) => {
    if (!isSlowToRead(file.bytes)) return redactFileTask.run({ ...order, file });
    return runOnThread(redactFileTask, { ...order, file }).catch((error) => {
      if (!isOutOfMemory(error) || file.ownLines) throw error;
      return { name: 'too-large.txt', bytes: new Uint8Array() };
    });
  };
}

async function rewrite(
  db: Database,
  kept: typeof uploads.$inferSelect,
  ownLines: number[] | null,
  redact: Redact,
): Promise<boolean> {
  const { id, fileName, sheet, sha256 } = kept;
  const file = await redact({ name: fileName, bytes: await contentOf(kept), sheet, ownLines });
  if (!file) return false;
  // A results file keeps its first hash, so that it is still known when it is sent again.
  const { rowCount } = await db
    .update(uploads)
    .set({ fileName: file.name, ...(await asStored(file.bytes)), sha256: ownLines ? sha256 : sha256Of(file.bytes) })
    .where(and(eq(uploads.id, id), eq(uploads.sha256, sha256)));
  if (!rowCount) throw new Error('Another erasure rewrote the file meanwhile.');
  return true;
}

/** Empties the rows of erased people in a members file that has just been loaded, since the file is kept. */
export async function redactHeldBack(
  ctx: Context,
  uploadId: string | undefined,
  heldBack: readonly Identity[],
  rows: Iterable<Identity> | AsyncIterable<Identity>,
): Promise<void> {
  if (!uploadId || heldBack.length === 0) return;
  const numbers = heldBack.flatMap(({ nationalNumber }) => nationalNumber ?? []);
  const names = new Set(heldBack.map(searchNameOf));
  const sameName: string[] = [];
  for await (const row of rows)
    if (row.nationalNumber && names.has(searchNameOf(row))) sameName.push(row.nationalNumber);
  await redactKept(ctx, uploadId, { names: heldBack, numbers, namesakes: difference(sameName, numbers) });
}

/** Rewrites a file that came after an erasure, and the copies that were kept before its alphabet or columns were known. */
export async function redactKept(
  ctx: Context,
  uploadId: string,
  person: Sought,
  ownLines: number[] | null = null,
): Promise<void> {
  const redact = await fileRedactor(ctx, person);
  const [kept] = await ctx.db
    .select({ clubId: uploads.clubId, sha256: uploads.sha256 })
    .from(uploads)
    .where(eq(uploads.id, uploadId));
  if (!kept) return;
  const copies = and(uploadsOf(kept.clubId), eq(uploads.sha256, kept.sha256));
  for (const file of await ctx.db.select().from(uploads).where(copies)) await rewrite(ctx.db, file, ownLines, redact);
}
