import { type KeptFile, redactFile } from '@/lib/core/formats/redact-file';
import { type ErasedPerson, redactorFor } from '@/lib/core/people/redact';
import type { Name } from '@/lib/core/people/types';
import { defineTask } from '@/lib/system/threads';

/** As much of an erased person as can be sent to a thread. */
export interface Sought extends Omit<ErasedPerson, 'redactor'> {
  names: readonly Name[];
}

export const redactFileTask = defineTask(
  'redact-file',
  ({ file, names, numbers, namesakes, today }: Sought & { file: KeptFile; today: string }) =>
    redactFile(file, { redactor: redactorFor(names, numbers), numbers, namesakes }, today),
  { lean: true },
);
