import { randomBytes } from 'node:crypto';
import { and, eq, type SQL, sql } from 'drizzle-orm';
import type { z } from 'zod';
import { type Database, preparedRows } from '@/db/database';
import { clubSettings } from '@/db/schema/clubs';
import { secrets, settings } from '@/db/schema/settings';
import { readOnce } from '@/lib/system/reads';

/** A group of settings is an object whose every key has a default, so a key added later needs no migration. */
interface Group<Value> {
  read(db: Database): Promise<Value>;
  /** To read it along with other things: select `stored`, and give the answer to `parse`. */
  stored: SQL;
  parse(stored: unknown): Value;
  write(db: Database, value: Value): Promise<void>;
  /** Writes some keys, and keeps the rest as they are. */
  update(db: Database, changes: Partial<Value>): Promise<void>;
}

interface ClubGroup<Value> {
  read(db: Database, clubId: string): Promise<Value>;
  write(db: Database, clubId: string, value: Value): Promise<void>;
}

export function nationalSetting<Value extends object>(key: string, schema: z.ZodType<Value>): Group<Value> {
  const stored = sql`(select value from settings where key = ${key})`;
  return {
    stored,
    parse: (stored) => schema.parse(stored ?? {}),
    async read(db) {
      const [row] = await readOnce(db, `setting ${key}`, () =>
        preparedRows<{ value: unknown }>(db, sql`select ${stored}`),
      );
      return schema.parse(row?.value ?? {});
    },
    async write(db, value) {
      await db.insert(settings).values({ key, value }).onConflictDoUpdate({ target: settings.key, set: { value } });
    },
    async update(db, changes) {
      await this.write(db, { ...(await this.read(db)), ...changes });
    },
  };
}

export function clubSetting<Value extends object>(key: string, schema: z.ZodType<Value>): ClubGroup<Value> {
  return {
    async read(db, clubId) {
      const [row] = await db
        .select()
        .from(clubSettings)
        .where(and(eq(clubSettings.clubId, clubId), eq(clubSettings.key, key)));
      return schema.parse(row?.value ?? {});
    },
    async write(db, clubId, value) {
      await db
        .insert(clubSettings)
        .values({ clubId, key, value })
        .onConflictDoUpdate({ target: [clubSettings.clubId, clubSettings.key], set: { value } });
    },
  };
}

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
