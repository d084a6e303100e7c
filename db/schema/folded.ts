import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';

/** Text in lower case without accents or apostrophes. A search must use this very expression to find its index. */
export function folded(text: SQLWrapper): SQL {
  return sql`lower(translate(regexp_replace(normalize(${text}, NFD), '[\\u0300-\\u036f''’]', '', 'g'), 'øØłŁđĐÆ', 'oollddæ'))`;
}
