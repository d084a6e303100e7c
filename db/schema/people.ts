import { type AnyPgColumn, date, index, integer, jsonb, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { clubs } from './clubs';
import { moment } from './columns';
import { uploads } from './uploads';

/** Name and national number belong to the centre. */
export const people = pgTable(
  'people',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    /** A small number for packed data, such as the rating fit's. It never leaves this database. */
    serial: integer('serial').generatedByDefaultAsIdentity().unique(),
    firstName: text('first_name').notNull(),
    surname: text('surname').notNull(),
    /** "surname firstname" in lower case without accents, for searching and sorting. */
    searchName: text('search_name').notNull(),
    /** A changeable alias, without leading zeros. */
    nationalNumber: text('national_number').unique(),
    homeClubId: uuid('home_club_id').references(() => clubs.id),
    /** From the national members file. Each membership has its own too. */
    paidTo: date('paid_to'),
    /** Always the survivor itself, never a chain. Entries keep their original person, so a merge can be undone. */
    mergedIntoId: uuid('merged_into_id').references((): AnyPgColumn => people.id),
    /** Null follows the national default. */
    visibility: text('visibility', { enum: ['public', 'members', 'private'] }),
    /** Verified by the player. */
    email: text('email'),
    leftOn: date('left_on'),
    diedOn: date('died_on'),
    erasedAt: moment('erased_at'),
    createdAt: moment('created_at').notNull().defaultNow(),
  },
  (table) => [
    index('people_search_name').on(table.searchName),
    index('people_merged_into').on(table.mergedIntoId),
    index('people_home_club').on(table.homeClubId),
  ],
);

/** Numbers that a person used to have, which old files still quote. */
export const formerNumbers = pgTable('former_numbers', {
  nationalNumber: text('national_number').primaryKey(),
  personId: uuid('person_id')
    .notNull()
    .references(() => people.id),
});

/** Contact details belong to the club, and never leave its own pages. */
export const memberships = pgTable(
  'memberships',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    clubId: uuid('club_id')
      .notNull()
      .references(() => clubs.id),
    personId: uuid('person_id')
      .notNull()
      .references(() => people.id),
    memberNumber: text('member_number'),
    paidTo: date('paid_to'),
    /** The rest of the members file's row: title, birth date, address, phone and so on. */
    details: jsonb('details').$type<Record<string, string>>().notNull().default({}),
    /** Why this member's results at the club are always out of ratings, as for a host. */
    standingExemption: text('standing_exemption'),
    leftOn: date('left_on'),
  },
  (table) => [unique().on(table.clubId, table.personId), index('memberships_person').on(table.personId)],
);

/** Results files may name a player by their row in the members file that was in force on the day. */
export const memberFiles = pgTable(
  'member_files',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    clubId: uuid('club_id')
      .notNull()
      .references(() => clubs.id),
    uploadId: uuid('upload_id').references(() => uploads.id),
    inForceFrom: date('in_force_from').notNull(),
    /** Person ids, in the file's order. */
    rows: jsonb('rows').$type<(string | null)[]>().notNull(),
    createdAt: moment('created_at').notNull().defaultNow(),
  },
  (table) => [index('member_files_club').on(table.clubId, table.inForceFrom)],
);
