import { asc, eq, getTableColumns, type SQL, sql } from 'drizzle-orm';
import { type Database, queryRows } from '@/db/database';
import { entries, entryPlayers, events, revisions, sessions } from '@/db/schema/events';
import { fullName } from '@/lib/core/display';
import { type Entry, type Player, type Players, personIdsOf } from '@/lib/core/review/sheet';
import { found } from '../refusal';
import type { StoredSheet } from './save-sheets';

export type EventRow = typeof events.$inferSelect;
export type RevisionRow = typeof revisions.$inferSelect;

export interface WholeRevision {
  event: EventRow;
  revision: RevisionRow;
  sheets: StoredSheet[];
  players: Players;
}

export async function loadEvent(db: Database, eventId: string): Promise<EventRow> {
  const [event] = await db.select().from(events).where(eq(events.id, eventId));
  return found(event, 'event');
}

/** Every change to an event takes this lock first, so that two directors take turns. */
export async function lockEvent(db: Database, eventId: string): Promise<EventRow> {
  const [event] = await db.select().from(events).where(eq(events.id, eventId)).for('update');
  return found(event, 'event');
}

/** What the club sees of an event: its draft if it has one, else its latest finalized revision. */
export async function loadLatestRevision(db: Database, event: EventRow): Promise<WholeRevision> {
  const [revision] = await db
    .select()
    .from(revisions)
    .where(eq(revisions.eventId, event.id))
    .orderBy(sql`${revisions.number} desc`)
    .limit(1);
  return fill(db, event, found(revision, 'event'));
}

export async function loadRevision(db: Database, revisionId: string): Promise<WholeRevision> {
  const [row] = await db
    .select()
    .from(revisions)
    .innerJoin(events, eq(events.id, revisions.eventId))
    .where(eq(revisions.id, revisionId));
  const { events: event, revisions: revision } = found(row, 'event');
  return fill(db, event, revision);
}

async function fill(db: Database, event: EventRow, revision: RevisionRow): Promise<WholeRevision> {
  const {
    revisionId: _revision,
    eventId: _event,
    clubId: _club,
    counting: _counting,
    ...facts
  } = getTableColumns(sessions);
  const rows = await db
    .select(facts)
    .from(sessions)
    .where(eq(sessions.revisionId, revision.id))
    .orderBy(asc(sessions.number));
  const bySession = await loadEntries(
    db,
    rows.map(({ id }) => id),
  );
  const sheets = rows.map((row) => ({ ...row, entries: bySession.get(row.id) ?? [] }));
  return { event, revision, sheets, players: await loadPlayers(db, personIdsOf(sheets)) };
}

/** Each session's entries, in the order that they were first stored. */
export async function loadEntries(db: Database, sessionIds: readonly string[]): Promise<Map<string, Entry[]>> {
  const rows = await db
    .select()
    .from(entries)
    .leftJoin(entryPlayers, eq(entryPlayers.entryId, entries.id))
    .where(sql`${entries.sessionId} = any(${uuids(sessionIds)})`)
    .orderBy(asc(entries.id), asc(entryPlayers.slot));
  const bySession = new Map(sessionIds.map((id): [string, Entry[]] => [id, []]));
  let current: Entry | undefined;
  for (const row of rows) {
    const { sessionId, ...entry } = row.entries;
    if (current?.id !== entry.id) {
      current = { ...entry, players: [] };
      bySession.get(sessionId)?.push(current);
    }
    if (!row.entry_players) continue;
    const { entryId: _entry, slot: _slot, ...seat } = row.entry_players;
    current.players.push(seat);
  }
  return bySession;
}

/** By the ids given, each followed through any merge. */
export async function loadPlayers(db: Database, personIds: readonly string[]): Promise<Map<string, Player>> {
  if (personIds.length === 0) return new Map();
  const rows = await queryRows<{ asked: string; firstName: string; surname: string } & Omit<Player, 'name'>>(
    db,
    sql`select asked.id as asked, person.id, person.first_name as "firstName", person.surname,
               person.national_number as "nationalNumber"
        from people asked join people person on person.id = coalesce(asked.merged_into_id, asked.id)
        where asked.id = any(${uuids(personIds)})`,
  );
  return new Map(
    rows.map((row) => [row.asked, { id: row.id, name: fullName(row), nationalNumber: row.nationalNumber }]),
  );
}

/** One parameter however many ids there are. */
export function uuids(ids: readonly string[]): SQL {
  return sql`${`{${ids.join()}}`}::uuid[]`;
}
