import { subDays } from 'date-fns/subDays';
import { sql } from 'drizzle-orm';
import { z } from 'zod';
import { queryValues } from '@/db/database';
import { among } from '@/db/sets';
import { type Context, inTransaction } from '../context';
import { nationalSetting } from '../settings/store';
import { gaveNoPlaySql, sha256Of } from './store';

const DAYS_KEPT = 30;

/** Nothing shows whether a members file from before then was loaded, so the files of that time all stay. */
const sweeping = nationalSetting('unused-uploads', z.object({ since: z.string().nullable().default(null) }));

/** An erased person is taken out of a later file only when it is loaded, so one that never is must not stay for good. */
export function removeUnusedUploads(ctx: Context): Promise<void> {
  return inTransaction(ctx, async ({ db, clock }) => {
    const { since } = await sweeping.read(db);
    if (since === null) return sweeping.write(db, { since: clock().toISOString() });
    const ids = await queryValues<string>(
      db,
      sql`select id from uploads u
        where created_at >= ${since} and created_at < ${subDays(clock(), DAYS_KEPT).toISOString()}
          and sha256 <> ${sha256Of('')}
          and ${gaveNoPlaySql(sql`u.id`)}
          and not exists (select from member_files where upload_id = u.id)
          and not exists (select from members_loads where upload_id = u.id)
          and not exists (select from batch_files where upload_id = u.id
            and (task is not null or outcome in ('results', 'members')))
          and not exists (select from audit_log where action like '%.load%' and after->>'uploadId' = u.id::text)
        for update`,
    );
    if (ids.length === 0) return;
    // A batch goes on listing all that was sent, so its files are emptied and keep their names.
    await db.execute(
      sql`update batch_files set outcome = 'removed', findings = '[]'
        where ${among(sql`upload_id`, ids)} and outcome not in ('duplicate', 'deals')`,
    );
    await db.execute(
      sql`delete from uploads u where ${among(sql`id`, ids)} and not exists (select from batch_files where upload_id = u.id)`,
    );
    await db.execute(
      sql`update uploads set content = '', gzipped = false, encoding = null, sha256 = ${sha256Of('')}
        where ${among(sql`id`, ids)}`,
    );
  });
}
