import { eq } from 'drizzle-orm';
import type { Database } from '@/db/database';
import { people } from '@/db/schema/people';
import { found, Refusal } from '../refusal';

export type Person = typeof people.$inferSelect;

export async function loadPerson(db: Database, personId: string): Promise<Person> {
  const [person] = await db.select().from(people).where(eq(people.id, personId));
  return found(person, 'player');
}

/** For a change, which a page opened before a merge or an erasure may still ask for. */
export async function loadLivePerson(db: Database, personId: string): Promise<Person> {
  const person = await loadPerson(db, personId);
  if (person.erasedAt) throw new Refusal('conflict', 'That player has been erased.');
  if (person.mergedIntoId) throw new Refusal('conflict', 'That record has been merged into another. Reload the page.');
  return person;
}
