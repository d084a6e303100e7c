import { sql } from 'drizzle-orm';
import { index, jsonb, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { moment } from './columns';
import { folded } from './folded';

export const clubs = pgTable(
  'clubs',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    /** The club's part of a web address. It outlives a rename, so that links keep working. */
    slug: text('slug').notNull().unique(),
    name: text('name').notNull(),
    region: text('region'),
    suspendedAt: moment('suspended_at'),
    createdAt: moment('created_at').notNull().defaultNow(),
  },
  (table) => [
    index('clubs_name_words').using('gin', sql`${folded(table.name)} gin_trgm_ops`),
    index('clubs_name').on(table.name, table.id),
  ],
);

export const clubSettings = pgTable(
  'club_settings',
  {
    clubId: uuid('club_id')
      .notNull()
      .references(() => clubs.id),
    key: text('key').notNull(),
    value: jsonb('value').notNull(),
  },
  (table) => [primaryKey({ columns: [table.clubId, table.key] })],
);
