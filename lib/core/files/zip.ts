import { type FileEntry, Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import { showWhole } from '../display';
import { errorFinding, type Finding } from '../finding';
import { describeBytes, LIMITS } from '../limits';

export interface ZippedFile {
  /** Its path in the zip, with `/` between folders. It is for showing: never write to it. */
  name: string;
  bytes: Uint8Array;
  /** Why it could not be unpacked. It then has no bytes. */
  fault?: Finding;
}

const DAMAGED = errorFinding(
  'damaged-zip',
  null,
  'This zip file or workbook is damaged or incomplete. Save it again, and send that.',
);
const DAMAGED_INSIDE = { ...DAMAGED, message: 'This file is damaged inside its zip. Send it again by itself.' };
const LOCKED = errorFinding(
  'locked-zip',
  null,
  'This zip file has a password. Unpack it yourself, and send the files inside it.',
);

/** The zip itself is at fault, and not the size of its batch. */
export function isUnreadableZip({ code }: Finding): boolean {
  return code === DAMAGED.code || code === LOCKED.code;
}

/** What Windows and macOS add to a folder unasked. */
export function isClutter(name: string): boolean {
  return /(^|\/)(__MACOSX\/|\._|~\$|\.DS_Store$|Thumbs\.db$|desktop\.ini$)|\/$/i.test(name);
}

/** The zip's files, still packed. The list ends at the first one past the limit. */
async function listFiles(zip: Uint8Array, maxFiles: number): Promise<FileEntry[]> {
  const reader = new ZipReader(new Uint8ArrayReader(zip), {
    checkCrc32: true,
    checkOverlappingEntry: true,
    filenameValidation: 'tolerant',
    normalizeFilename: (name) => name.replaceAll('\\', '/'),
    useWebWorkers: false,
  });
  const entries: FileEntry[] = [];
  for await (const entry of reader.getEntriesGenerator()) {
    if (!entry.directory && !isClutter(entry.filename) && entries.push(entry) > maxFiles) break;
  }
  return entries;
}

/** A workbook is a zip too, but is one file to the director. */
export async function isWorkbook(bytes: Uint8Array): Promise<boolean> {
  const entries = await listFiles(bytes, LIMITS.batchFiles).catch(() => []);
  return entries.some(({ filename }) => filename === '[Content_Types].xml' || filename.startsWith('xl/workbook.'));
}

const unpackedSize = (entries: readonly FileEntry[]): number =>
  entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);

/** The refusal of a workbook that is too large, told from its list of parts alone. */
export async function workbookTooLarge(
  workbook: Uint8Array,
  maxBytes: number = LIMITS.workbookBytes,
): Promise<Finding | null> {
  if (unpackedSize(await listFiles(workbook, LIMITS.batchFiles)) <= maxBytes) return null;
  const message = `Unpacked, this workbook is more than the limit of ${describeBytes(maxBytes)}. Save its sheet as CSV, which may be far longer.`;
  return errorFinding('workbook-too-large', null, message);
}

/** The files of a zip. Pass what is left of the limits when the batch holds other files too. */
export async function unpackZip(
  zip: Uint8Array,
  { maxFiles = LIMITS.batchFiles, maxBytes = LIMITS.batchBytes }: { maxFiles?: number; maxBytes?: number } = {},
): Promise<{ files: ZippedFile[] } | { finding: Finding }> {
  const refused = (code: string, message: string) => ({ finding: errorFinding(code, null, message) });
  try {
    const entries = await listFiles(zip, maxFiles);
    if (entries.length > maxFiles) {
      const limit = showWhole(LIMITS.batchFiles);
      return refused('too-many-files', `One batch can hold ${limit} files, and this has more. Send them in parts.`);
    }
    // The stated sizes can be relied on, since the library stops at a file that outgrows its own.
    if (unpackedSize(entries) > maxBytes) {
      const limit = describeBytes(LIMITS.batchBytes);
      return refused('batch-too-large', `Unpacked, this is more than the limit of ${limit}. Send it in parts.`);
    }
    if (entries.some(({ encrypted }) => encrypted)) return { finding: LOCKED };
    const files: ZippedFile[] = [];
    for (const entry of entries) {
      const bytes = await entry.getData(new Uint8ArrayWriter()).catch(() => null);
      files.push({ name: entry.filename, ...(bytes ? { bytes } : { bytes: new Uint8Array(), fault: DAMAGED_INSIDE }) });
    }
    // A workbook is no use without all its parts.
    return files.some(({ fault }) => fault) && (await isWorkbook(zip)) ? { finding: DAMAGED } : { files };
  } catch {
    return { finding: DAMAGED };
  }
}
