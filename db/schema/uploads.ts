import { boolean, index, jsonb, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import type { Layout } from '@/lib/core/formats/rows/layout';
import { clubReference, clubs } from './clubs';
import { bytes, moment } from './columns';

/** Every file as it arrived, until `removeUnusedUploads` finds that nothing came of it. */
export const uploads = pgTable(
  'uploads',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    /** Null for the centre's own files. */
    clubId: uuid('club_id').references(() => clubs.id),
    fileName: text('file_name').notNull(),
    sha256: text('sha256').notNull(),
    content: bytes('content').notNull(),
    /** True of a file of several megabytes. Read `content` through `contentOf`. */
    gzipped: boolean('gzipped').notNull().default(false),
    /** The alphabet that it is read in. Null for Unicode, and until somebody has said. */
    encoding: text('encoding'),
    /** The sheet that is read, of a workbook with several. */
    sheet: text('sheet'),
    /** The columns that its results were read by, so that it reads the same after its layout is mended. */
    layout: jsonb('layout').$type<Layout>(),
    uploadedBy: uuid('uploaded_by'),
    createdAt: moment('created_at').notNull().defaultNow(),
  },
  (table) => [index('uploads_club_sha256').on(table.clubId, table.sha256)],
);

/**
 * The files that have become a draft or a hand record, so that no scorer's folder offers one again. It outlasts the
 * draft's deletion, and an erasure that rewrites the upload.
 */
export const takenFiles = pgTable(
  'taken_files',
  {
    clubId: clubReference(),
    /** Of the file. A hand record also has that of its cards, which is the same in every format. */
    sha256: text('sha256').notNull(),
    /** When another file's results took the place of its own. */
    replacedAt: moment('replaced_at'),
  },
  (table) => [primaryKey({ columns: [table.clubId, table.sha256] })],
);
