import type { Database } from './database';

/** For each table, a text that is different after any change to it has been committed. */
export type Marks = ReadonlyMap<string, string>;

export interface EmbeddedDatabase extends Database {
  folder?: string;
  /** Needs no query, so it answers even while a long one runs. */
  marks(): Marks;
  /** Makes transactions wait until `work` is done, but for its own. Single queries, as pages make, go on. */
  holdTransactions<Result>(work: (transaction: Database['transaction']) => Promise<Result>): Promise<Result>;
  /** Ends the database as a crash would, and fails every query until `work` is done, so that no file changes. */
  atRest(work: () => Promise<void>): Promise<void>;
}

/** False for a server, and for a transaction. */
export function isEmbedded(db: Database): db is EmbeddedDatabase {
  return 'holdTransactions' in db;
}
