import { date, doublePrecision, integer, jsonb, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { moment } from './columns';

/** A published list never changes. Until `publishedAt` is set it is a trial, seen only by the centre. */
export const lists = pgTable('lists', {
  id: integer('id').primaryKey().generatedByDefaultAsIdentity(),
  /** It holds results up to and including this day, and is in force from the next. */
  asOf: date('as_of').notNull(),
  kind: text('kind', { enum: ['monthly', 'update'] }).notNull(),
  modelVersion: text('model_version').notNull(),
  settings: jsonb('settings').notNull(),
  publishedAt: moment('published_at'),
  createdAt: moment('created_at').notNull().defaultNow(),
});

export const listRatings = pgTable(
  'list_ratings',
  {
    listId: integer('list_id').notNull(),
    personId: uuid('person_id').notNull(),
    rating: doublePrecision('rating').notNull(),
    sd: doublePrecision('sd').notNull(),
    sessions: integer('sessions').notNull(),
    boards: integer('boards').notNull(),
    /** A lapsed player, who has stopped playing or paying, keeps a figure that is never shown. */
    status: text('status', { enum: ['not-rated', 'provisional', 'established', 'lapsed'] }).notNull(),
    /** Since the last monthly list; null for a player who had no rating on it. */
    movement: doublePrecision('movement'),
  },
  (table) => [primaryKey({ columns: [table.listId, table.personId] })],
);
