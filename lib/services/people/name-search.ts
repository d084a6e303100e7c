import { type SQL, sql } from 'drizzle-orm';
import { type Database, queryRows } from '@/db/database';
import { foldName } from '@/lib/core/import/names';
import { searchCost } from '@/lib/core/people/closeness';
import { findByNumbers, PLAYER_COLUMNS, type Player } from './look-up';
import { among } from './sets';

const MOST_WORDS = 5;
/** How many near misses the database hands over to be ranked. */
const CANDIDATES = 200;

const typedWords = (query: string): string[] => foldName(query.slice(0, 100)).split(' ').slice(0, MOST_WORDS);

/** Every word typed begins a word of the name, whatever the accents and order. `searchName` is the column to look in. */
export function nameMatches(query: string, searchName: SQL = sql`people.search_name`): SQL {
  const tests = typedWords(query).map((word) =>
    word === '' ? sql`false` : sql`(${searchName} like ${`${word}%`} or ${searchName} like ${`% ${word}%`})`,
  );
  return sql`(${sql.join(tests, sql` and `)})`;
}

export interface NameSearch {
  limit: number;
  /** A further condition on `people`, under the name `p`. */
  where?: SQL;
}

type Candidate = Player & { searchName: string };

/** Players by name, best first, forgiving slips when nobody matches as typed. Merged and erased records are left out. */
export async function searchByName(db: Database, query: string, { limit, where }: NameSearch): Promise<Player[]> {
  const typed = typedWords(query).join(' ');
  if (typed === '') return [];
  const select = (db: Database, match: SQL, order: SQL): Promise<Candidate[]> =>
    queryRows(
      db,
      sql`select ${PLAYER_COLUMNS}, p.search_name as "searchName" from people p
        where ${match} and p.merged_into_id is null and p.erased_at is null and ${where ?? sql`true`}
        order by ${order}, p.search_name limit ${Math.max(limit, CANDIDATES)}`,
    );
  let candidates = await select(db, nameMatches(typed, sql`p.search_name`), sql`p.search_name not like ${`${typed}%`}`);
  if (candidates.length === 0 && typed.length > 3) {
    candidates = await db.transaction(async (db) => {
      // Two swapped letters spoil most of a short name's trigrams, so the usual threshold is too strict.
      await db.execute(sql`set local pg_trgm.word_similarity_threshold = 0.33`);
      return select(db, sql`${typed} <% p.search_name`, sql`${typed} <<-> p.search_name`);
    });
  }
  return candidates
    .map(({ searchName, ...player }) => ({ player, cost: searchCost(typed, searchName) }))
    .filter(({ cost }) => Number.isFinite(cost))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, limit)
    .map(({ player }) => player);
}

/** What was typed as a number without its leading zeros, or null if it has no digit. */
export function typedNumber(query: string): string | null {
  return /\d/.test(query) ? query.replace(/[\s\0]/g, '').replace(/^0+(?=\d)/, '') : null;
}

/** As `searchByName`, but a national number, present or former, finds its holder. */
export async function searchPeople(db: Database, query: string, search: NameSearch): Promise<Player[]> {
  const number = typedNumber(query);
  const holder = number && (await findByNumbers(db, [number])).get(number);
  if (!holder) return searchByName(db, query, search);
  return queryRows(
    db,
    sql`select ${PLAYER_COLUMNS} from people p where ${among(sql`p.id`, [holder.id])} and ${search.where ?? sql`true`}`,
  );
}
