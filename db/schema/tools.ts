import { sql } from 'drizzle-orm';
import { boolean, date, index, integer, pgTable, primaryKey, smallint, text, uuid } from 'drizzle-orm/pg-core';
import { users } from './accounts';
import { clubs } from './clubs';
import { moment } from './columns';
import { people } from './people';

/** The mail that a player has asked for. It belongs to the login, which a merge moves and an erasure deletes. */
export const mailChoices = pgTable('mail_choices', {
  userId: uuid('user_id')
    .primaryKey()
    .references(() => users.id, { onDelete: 'cascade' }),
  results: boolean('results').notNull(),
  statements: boolean('statements').notNull(),
  /** Kept as it is, since every mail quotes it and a backup has to carry it. All that it can do is stop the mail. */
  unsubscribeToken: text('unsubscribe_token').notNull().unique(),
});

/** One row for each thing that a login is told about, which is what makes it once each. */
export const playerMails = pgTable(
  'player_mails',
  {
    userId: uuid('user_id')
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    kind: text('kind', { enum: ['result', 'statement'] }).notNull(),
    /** An event's id, or a month. */
    about: text('about').notNull(),
    /** Goes up with each correction, so that one made while the mail is being sent is not lost. */
    edition: integer('edition').notNull().default(1),
    queuedAt: moment('queued_at').notNull(),
    /** When it may next be tried. Null once there is nothing to send. */
    dueAt: moment('due_at'),
    failures: integer('failures').notNull().default(0),
    /** A hash of the facts last sent. */
    told: text('told'),
    sentAt: moment('sent_at'),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.kind, table.about] }),
    index('player_mails_due').on(table.dueAt).where(sql`${table.dueAt} is not null`),
  ],
);

/** Lets a scoring program send a club's results. Revoking one deletes its row. */
export const clubTokens = pgTable(
  'club_tokens',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    clubId: uuid('club_id')
      .notNull()
      .references(() => clubs.id),
    label: text('label').notNull(),
    tokenHash: text('token_hash').notNull().unique(),
    createdAt: moment('created_at').notNull(),
    usedAt: moment('used_at'),
  },
  (table) => [index('club_tokens_club').on(table.clubId)],
);

/** The pairs that a club's director is about to seat. Each seat holds a known player or a visitor's name. */
export const seedingPairs = pgTable(
  'seeding_pairs',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    clubId: uuid('club_id')
      .notNull()
      .references(() => clubs.id),
    firstId: uuid('first_id').references(() => people.id),
    secondId: uuid('second_id').references(() => people.id),
    firstVisitor: text('first_visitor'),
    secondVisitor: text('second_visitor'),
    /** The director's guess at the visitors' rating. */
    visitorRating: smallint('visitor_rating'),
    northSouth: boolean('north_south').notNull().default(false),
    addedOn: date('added_on').notNull(),
  },
  (table) => [index('seeding_pairs_club').on(table.clubId)],
);

/** Only the rules are kept. Standings are worked out from the results as they stand. */
export const competitions = pgTable(
  'competitions',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    clubId: uuid('club_id')
      .notNull()
      .references(() => clubs.id),
    name: text('name').notNull(),
    from: date('from_day').notNull(),
    to: date('to_day').notNull(),
    /** 0 is Sunday. Empty for any day. */
    weekdays: smallint('weekdays').array().notNull(),
    /** Words that an event's name must hold. */
    eventWords: text('event_words'),
    best: smallint('best').notNull(),
    /** It ends after this many sessions. */
    outOf: smallint('out_of'),
    entrants: text('entrants', { enum: ['players', 'pairs'] }).notNull(),
    scoring: text('scoring', { enum: ['scratch', 'handicap'] }).notNull(),
  },
  (table) => [index('competitions_club').on(table.clubId)],
);
