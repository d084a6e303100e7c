import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join, relative, sep } from 'node:path';
import { inBackground } from '@/db/background';
import type { BatchOrders } from '@/lib/core/batch/batch';
import { PAST_THE_LIMIT } from '@/lib/core/batch/unpack';
import { alphabetWarnings } from '@/lib/core/files/spellings';
import { WESTERN } from '@/lib/core/files/text';
import { isClutter } from '@/lib/core/files/zip';
import type { ReadOptions } from '@/lib/core/formats/types';
import { LIMITS } from '@/lib/core/limits';
import type { ScoringFact } from '@/lib/core/session/questions';
import { type FileRow, viewBatch, viewBatchProgress } from '@/lib/services/batches/view';
import { workUntil } from '@/lib/services/batches/work';
import { findClub } from '@/lib/services/clubs/find';
import type { Context } from '@/lib/services/context';
import { isRefusal } from '@/lib/services/refusal';
import { rememberedAlphabet } from '@/lib/services/uploads/alphabet';
import { startBatch } from '@/lib/services/uploads/start-batch';
import { loadUpload, type UploadedFile } from '@/lib/services/uploads/store';
import type { Progress } from '../control';

export interface ImportOrder
  extends Pick<BatchOrders, 'boards' | 'unit' | 'rounds' | 'dateOrder' | ScoringFact>,
    Pick<ReadOptions, 'encoding' | 'sheet'> {
  /** Absolute. */
  folder: string;
  club: string;
  finalize?: boolean;
  updateMembers?: boolean;
}

const SAY_EVERY_MS = 2000;

async function* walk(path: string): AsyncGenerator<string> {
  for (const entry of await readdir(path, { withFileTypes: true })) {
    if (entry.name.startsWith('.') || isClutter(entry.name)) continue;
    const inside = join(path, entry.name);
    if (entry.isDirectory()) yield* walk(inside);
    else if ((await stat(inside).catch(() => null))?.isFile()) yield inside;
  }
}

/** Sizes are added up before anything is read, so that the wrong folder is refused at once. */
async function filesIn(folder: string): Promise<UploadedFile[]> {
  const found = await stat(folder).catch(() => null);
  if (!found) throw new Error(`There is no folder ${folder}.`);
  const paths: string[] = [];
  let size = 0;
  for await (const path of found.isDirectory() ? walk(folder) : [folder]) {
    size += (await stat(path)).size;
    if (paths.push(path) > LIMITS.batchFiles || size > LIMITS.batchBytes) throw new Error(PAST_THE_LIMIT);
  }
  if (paths.length === 0) throw new Error(`There are no files in ${folder}.`);
  const files: UploadedFile[] = [];
  for (const path of paths) {
    const name = relative(folder, path).replaceAll(sep, '/') || basename(path);
    files.push({ name: name.slice(-255), bytes: await readFile(path) });
  }
  return files;
}

/** Does the batch's work here and now. If it is stopped, the portal's job carries on from where it was. */
export async function importFolder(
  ctx: Context,
  { folder, club: slug, finalize, ...answers }: ImportOrder,
  progress: Progress,
): Promise<{ page: string; files: FileRow[] }> {
  const { id: clubId } = await findClub(ctx, { slug }).catch((error) => {
    throw isRefusal(error)
      ? new Error(`No club has the short name “${slug}”. It is the part of the club's address after /clubs/.`)
      : error;
  });
  // A script can't be asked, so it is told which alphabet was taken.
  const encoding = answers.encoding ?? (await rememberedAlphabet(ctx.db, clubId)) ?? WESTERN;
  const batch = {
    clubId,
    ...(await startBatch(ctx, { clubId, file: await filesIn(folder), thenFinalize: finalize, ...answers, encoding })),
  };
  do {
    const { waiting, doing } = await viewBatchProgress(ctx, batch);
    if (waiting > 0) progress(doing);
  } while (await inBackground(ctx.db, () => workUntil(ctx, batch.batchId, performance.now() + SAY_EVERY_MS)));
  const files = await viewBatch(ctx, batch);
  for (const file of answers.encoding ? [] : files) {
    const { bytes } = await loadUpload(ctx.db, clubId, file.uploadId);
    file.findings = [...file.findings, ...alphabetWarnings(bytes, '--encoding', encoding)];
  }
  return { page: `/club/${slug}/batches/${batch.batchId}`, files };
}
