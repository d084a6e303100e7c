import { z } from 'zod';

/**
 * A backup is gzipped lines of JSON: a header; for each table its columns, then an array for each row; the
 * sequences; the waiting jobs; and an end mark. Values are PostgreSQL's own text for them, and bytes are base64.
 */
export const formatVersion = 1;

export const backupExtension = '.otbackup';

export const headerSchema = z.object({
  format: z.literal('overtrick-backup'),
  version: z.number(),
  made: z.string(),
  /** The migrations that the database had, by the time each was written. */
  migrations: z.array(z.number()),
});

export const recordSchema = z.union([
  z.object({ table: z.string(), columns: z.array(z.string()) }),
  z.object({ sequence: z.string(), last: z.string() }),
  z.object({ job: z.string(), payload: z.json(), key: z.string(), startAfter: z.string() }),
  z.object({ end: z.literal(true), rows: z.number() }),
]);

export type BackupHeader = z.infer<typeof headerSchema>;
export type BackupRecord = z.infer<typeof recordSchema>;
export type WaitingJob = Extract<BackupRecord, { job: string }>;

export function backupFileName(made: Date): string {
  return `overtrick-${made.toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '')}${backupExtension}`;
}
