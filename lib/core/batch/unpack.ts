import { showWhole } from '../display';
import { isZip } from '../files/text';
import { isClutter, isUnreadableZip, isWorkbook, unpackZip, workbookTooLarge, type ZippedFile } from '../files/zip';
import { splitEvents } from '../formats/split-events';
import { describeBytes, LIMITS } from '../limits';

const DEEPEST = 3;

export const PAST_THE_LIMIT = `That is more than the limit of ${showWhole(LIMITS.batchFiles)} files or ${describeBytes(LIMITS.batchBytes)} at a time. Send them in smaller lots.`;

/** A zip of files, as against a workbook. */
export async function isArchive(bytes: Uint8Array): Promise<boolean> {
  return isZip(bytes) && !(await isWorkbook(bytes));
}

/** The files of a batch with every zip opened and each event apart, in the order of their names, or why there can be no such batch. */
export async function unpackBatch(
  given: readonly ZippedFile[],
): Promise<{ files: ZippedFile[] } | { problem: string }> {
  let files = given.filter(({ name }) => !isClutter(name));
  for (let depth = 0; ; depth++) {
    const size = files.reduce((sum, { bytes }) => sum + bytes.length, 0);
    if (files.length > LIMITS.batchFiles || size > LIMITS.batchBytes) return { problem: PAST_THE_LIMIT };
    const zips = new Set<ZippedFile>();
    for (const file of files) if (await isArchive(file.bytes)) zips.add(file);
    if (zips.size === 0) break;
    if (depth === DEEPEST) return { problem: 'These are zips within zips. Unpack them, and send the files inside.' };
    files = files.filter((file) => !zips.has(file));
    let maxBytes = LIMITS.batchBytes - files.reduce((sum, { bytes }) => sum + bytes.length, 0);
    for (const { name, bytes } of zips) {
      const unpacked = await unpackZip(bytes, { maxFiles: LIMITS.batchFiles - files.length, maxBytes });
      if ('finding' in unpacked) {
        const { finding } = unpacked;
        if (!isUnreadableZip(finding) || files.length + zips.size === 1)
          return { problem: `${name}: ${finding.message}` };
        files.push({ name, bytes: new Uint8Array(), fault: finding });
        continue;
      }
      files.push(...unpacked.files);
      maxBytes -= unpacked.files.reduce((sum, file) => sum + file.bytes.length, 0);
    }
  }
  if (files.length === 0) return { problem: 'There are no files in that.' };
  const events: ZippedFile[] = [];
  let size = 0;
  for (const file of files) {
    // Every other zip has been opened by now.
    const fault = isZip(file.bytes) && (await workbookTooLarge(file.bytes));
    for (const part of fault ? [{ name: file.name, bytes: new Uint8Array(), fault }] : splitEvents(file)) {
      size += part.bytes.length;
      if (events.push(part) > LIMITS.batchFiles || size > LIMITS.batchBytes) return { problem: PAST_THE_LIMIT };
    }
  }
  return { files: events.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true })) };
}
