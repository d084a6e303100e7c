import { randomBytes } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { Database } from '@/db/database';
import { secrets } from '@/db/schema/settings';

/** A random key, made on first use. Processes that race to make it end up with the same one. */
export async function secret(db: Database, name: string): Promise<string> {
  const [row] = await db.select().from(secrets).where(eq(secrets.name, name));
  if (row) return row.value;
  await db
    .insert(secrets)
    .values({ name, value: randomBytes(32).toString('base64url') })
    .onConflictDoNothing();
  return secret(db, name);
}
