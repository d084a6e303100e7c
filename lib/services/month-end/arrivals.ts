import { subMinutes } from 'date-fns/subMinutes';
import { sql } from 'drizzle-orm';
import { type Database, queryRows, queryValues } from '@/db/database';
import type { Context } from '../context';
import { isBeingSaved } from '../people/being-saved';
import { goingLive } from '../ratings/going-live';
import { Refusal } from '../refusal';
import { historyProgress } from './history-progress';

// No list is made while results for it are coming in. These give the reason to wait, as a sentence, or null.

/** Batches with work in hand on results up to a day. A file that has not been read yet may be of any day. */
export function busyBatches(db: Database, asOf: string): Promise<{ id: string; club: string }[]> {
  return queryRows(
    db,
    sql`select distinct b.id, c.name as club
      from batch_files f join batches b on b.id = f.batch_id join clubs c on c.id = b.club_id
        left join events e on e.id = f.event_id
      where (f.task is not null or b.orders->>'thenFinalize' = 'true') and coalesce(e.date <= ${asOf}, true)
      order by club`,
  );
}

/** Results that a job is storing. Not even the centre can have a list made without them. */
export async function beingLoaded(db: Database, asOf: string): Promise<string | null> {
  if ((await historyProgress.read(db)).state === 'loading') return 'A history file is still being loaded.';
  if (await isBeingSaved(db)) return 'A members file is still being saved.';
  const [batch] = await busyBatches(db, asOf);
  return batch ? `A batch of files from ${batch.club} is still being loaded.` : null;
}

export async function refuseWhileLoading(db: Database, asOf: string): Promise<void> {
  const reason = await beingLoaded(db, asOf);
  if (reason) throw new Refusal('conflict', `${reason} Make the lists when it is done.`);
}

const QUIET_MINUTES = 30;

/** The schedule also waits where more is likely to follow, since only a person can know that nothing will. */
export async function stillArriving({ db, clock }: Context, asOf: string): Promise<string | null> {
  const loading = await beingLoaded(db, asOf);
  if (loading) return loading;
  const { state, fileName } = await historyProgress.read(db);
  if (state === 'failed') return `Only part of ${fileName} has been loaded. Load it again.`;
  const since = Math.max(subMinutes(clock(), QUIET_MINUTES).getTime(), (await goingLive.read(db)).askedAt);
  const [club] = await queryValues(
    db,
    sql`select c.name from revisions r join events e on e.id = r.event_id join clubs c on c.id = e.club_id
      where r.finalized_at > ${new Date(since).toISOString()} and e.date <= ${asOf} limit 1`,
  );
  return club ? `Results from ${club} came in during the last ${QUIET_MINUTES} minutes, and more may follow.` : null;
}
