// scripts/compile.js builds this into public/folder-worker.js. The readers run here, so that no file leaves the
// computer to be recognised, and so that only a desk with a folder loads them.
import { millisecondsInDay } from 'date-fns/constants';
import { RECENT_DAYS, type ScorerFile } from '@/lib/core/folder/likeness';
import type { OpenedFile } from '@/lib/core/folder/rule';
import { type Folder, FolderTooLarge } from '@/lib/core/folder/walk';
import { FolderWatch, type Look } from '@/lib/core/folder/watch';
import type { ReadOptions } from '@/lib/core/formats/types';
import type { FolderHandle } from './folder-handle';

export interface Calls {
  look(asked: { handle: FolderHandle; reading: ReadOptions; thorough: boolean }): Promise<Look | { problem: string }>;
  bytesOf(file: ScorerFile): Promise<Uint8Array | null>;
}

/** Tonight's files are read first, and shown before the rest. */
const MOST_TO_READ = 20;

const GONE = 'The folder can’t be opened. It may have been moved, or be on a drive that is not plugged in.';

function folderOf(handle: FolderHandle): Folder {
  return async function* () {
    for await (const entry of handle.values()) {
      const { name } = entry;
      if (entry.kind === 'directory') yield { name, folder: folderOf(entry) };
      else yield { name, open: () => entry.getFile().then(opened) };
    }
  };
}

function opened(file: File): OpenedFile {
  const read = async (length: number) => new Uint8Array(await file.slice(0, length).arrayBuffer());
  return { size: file.size, modified: file.lastModified, read };
}

let watch: FolderWatch | undefined;

const calls: Calls = {
  look({ handle, reading, thorough }) {
    watch ??= new FolderWatch(folderOf(handle), Date.now() - RECENT_DAYS * millisecondsInDay, Date.now);
    return watch
      .look({ reading: async () => reading, mostToRead: MOST_TO_READ, thorough })
      .catch((error) => ({ problem: error instanceof FolderTooLarge ? error.message : GONE }));
  },
  bytesOf: async (file) => watch?.bytesOf(file) ?? null,
};

addEventListener('message', async ({ data: [name, input], ports: [port] }: MessageEvent<[keyof Calls, never]>) =>
  port?.postMessage(await calls[name](input)),
);
