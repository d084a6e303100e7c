import { index, integer, pgTable, primaryKey, smallint, text, unique, uuid } from 'drizzle-orm/pg-core';
import { clubs } from './clubs';
import { moment } from './columns';
import { people } from './people';

/**
 * The latest list, put in order for each audience, so that any page of the ratings table costs the same as the first.
 * The three ranking tables are worked out from the rest, and are built again whenever they are missing or stale.
 */
export const rankings = pgTable('rankings', {
  audience: text('audience').primaryKey(),
  listId: integer('list_id').notNull(),
  defaultVisibility: text('default_visibility').notNull(),
  players: integer('players').notNull(),
});

export const rankingBlocks = pgTable(
  'ranking_blocks',
  {
    audience: text('audience').notNull(),
    sort: text('sort').notNull(),
    block: integer('block').notNull(),
    personIds: uuid('person_ids').array().notNull(),
  },
  (table) => [primaryKey({ columns: [table.audience, table.sort, table.block] })],
);

/** For each rating, in hundredths, how many players have that rating or a better one. */
export const rankingSteps = pgTable(
  'ranking_steps',
  {
    audience: text('audience').notNull(),
    hundredths: integer('hundredths').notNull(),
    players: integer('players').notNull(),
  },
  (table) => [primaryKey({ columns: [table.audience, table.hundredths] })],
);

/** A player who has opted in to the partner finder, at one club. */
export const partnerNotices = pgTable(
  'partner_notices',
  {
    personId: uuid('person_id')
      .notNull()
      .references(() => people.id),
    clubId: uuid('club_id')
      .notNull()
      .references(() => clubs.id),
    /** 0 is Sunday. */
    weekdays: smallint('weekdays').array().notNull(),
    note: text('note'),
    postedAt: moment('posted_at').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.personId, table.clubId] }),
    index('partner_notices_club').on(table.clubId),
    index('partner_notices_posted').on(table.postedAt),
  ],
);

/** Players write to each other through the portal, so that neither learns the other's address. */
export const partnerMessages = pgTable(
  'partner_messages',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    fromId: uuid('from_id')
      .notNull()
      .references(() => people.id),
    toId: uuid('to_id')
      .notNull()
      .references(() => people.id),
    text: text('text').notNull(),
    sentAt: moment('sent_at').notNull(),
  },
  (table) => [index('partner_messages_from').on(table.fromId), index('partner_messages_to').on(table.toId)],
);

/** Short enough to copy from a slip of paper. Only its hash is kept. */
export const claimCodes = pgTable(
  'claim_codes',
  {
    personId: uuid('person_id')
      .notNull()
      .references(() => people.id),
    clubId: uuid('club_id')
      .notNull()
      .references(() => clubs.id),
    codeHash: text('code_hash').notNull(),
    expiresAt: moment('expires_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.personId, table.clubId] }), unique().on(table.codeHash)],
);
