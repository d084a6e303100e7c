import { bigint, index, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { moment } from './columns';

export const auditLog = pgTable(
  'audit_log',
  {
    id: bigint('id', { mode: 'number' }).primaryKey().generatedByDefaultAsIdentity(),
    at: moment('at').notNull(),
    userId: uuid('user_id'),
    actorName: text('actor_name').notNull(),
    /** Such as `event.finalize`. */
    action: text('action').notNull(),
    clubId: uuid('club_id'),
    /** Set whenever the values hold someone's personal details, so that erasing can find them. */
    personId: uuid('person_id'),
    eventId: uuid('event_id'),
    /** A sentence for the reader of the log. It names no player. */
    summary: text('summary').notNull(),
    before: jsonb('before').$type<Record<string, unknown>>(),
    after: jsonb('after').$type<Record<string, unknown>>(),
  },
  (table) => [
    index('audit_log_club').on(table.clubId, table.id),
    index('audit_log_person').on(table.personId),
    index('audit_log_at').on(table.at),
    index('audit_log_event').on(table.eventId),
  ],
);
