import { readFile } from '@/lib/core/import/read-file';
import type { ReadFile, ReadOptions } from '@/lib/core/import/types';

export function work({ bytes, options }: { bytes: Uint8Array; options: ReadOptions }): Promise<ReadFile> {
  return readFile(bytes, options);
}
