import { sql } from 'drizzle-orm';
import { z } from 'zod';
import { queryRows } from '@/db/database';
import { users } from '@/db/schema/accounts';
import { clubs } from '@/db/schema/clubs';
import type { Context } from '@/lib/services/context';
import { federationSetting, today } from '@/lib/services/settings/federation';
import { nationalSetting } from '@/lib/services/settings/store';
import { inventFederation } from './federation';
import { seedDemo } from './seed';

const demoSetting = nationalSetting('demo', z.object({ inventedOn: z.string().nullable().default(null) }));

/** Fills an empty database, and leaves a finished demonstration as it is. Gives the day that it was invented on. */
export async function prepareDemo(ctx: Context, progress: (month: string) => void): Promise<string> {
  const { inventedOn } = await demoSetting.read(ctx.db);
  if (inventedOn) return inventedOn;

  const federation = await federationSetting.read(ctx.db);
  if (federation.invented) await discardHalfMadeDemo(ctx);
  else if ((await ctx.db.$count(users)) + (await ctx.db.$count(clubs)) > 0) {
    throw new Error('That folder holds a real portal. Give the demonstration a folder of its own with --data.');
  }
  await federationSetting.write(ctx.db, {
    ...federation,
    name: 'Invented Bridge Union',
    numbering: 'abf',
    invented: true,
  });
  const day = await today(ctx);
  await seedDemo(ctx, inventFederation(day), day, progress);
  await demoSetting.write(ctx.db, { inventedOn: day });
  return day;
}

async function discardHalfMadeDemo({ db }: Context): Promise<void> {
  const tables = await queryRows<{ name: string }>(
    db,
    sql`select tablename as name from pg_tables where schemaname = 'public'`,
  );
  await db.execute(
    sql`truncate ${sql.join(
      tables.map(({ name }) => sql.identifier(name)),
      sql`, `,
    )} restart identity`,
  );
}
