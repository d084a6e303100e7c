import { sql } from 'drizzle-orm';
import { type Database, queryRows } from '@/db/database';
import { FIRST_NEWCOMER_PRIOR } from '@/lib/core/rating/impact';
import { type RatingStatus, ratingStatus } from '@/lib/core/rating/status';
import { hundredths } from './hundredths';
import { listHolds } from './list-changes';
import { type ListedRating, listedRatings, recordsOf } from './listed-ratings';
import { type List, latestList } from './published';
import { ratingSettings } from './settings';

export interface LiveRating {
  /** The player's line on the latest list. */
  listed: ListedRating | null;
  /** The list's figure, or a newcomer's, plus `change`. Null for somebody with no line and no impact. */
  rating: number | null;
  /** The impacts that the list lacks, less those of results that it holds and that no longer count. */
  change: number;
  /** Sessions played that the list lacks. */
  sessionsSince: number;
  /** As on the list: a status changes only when a list is published. */
  status: RatingStatus;
  /** Counting the sessions since, so 0 for a player whom the next list will rate. */
  sessionsToGo: number;
}

interface Difference {
  asked: string;
  sessionId: string;
  counting: boolean;
  rating: number | null;
  impact: number | null;
}

/** Every player asked about gets an answer. The caller decides what may be shown. */
export async function liveRatings(db: Database, personIds: readonly string[]): Promise<Map<string, LiveRating>> {
  const list = await latestList(db);
  const listed = await listedRatings(db, list?.id, personIds);
  const thresholds = await ratingSettings.read(db);
  const byPerson = new Map(personIds.map((id) => [id, [] as Difference[]]));
  for (const row of await differences(db, list, personIds)) byPerson.get(row.asked)?.push(row);

  const live = (id: string, rows: Difference[]): LiveRating => {
    const line = listed.get(id) ?? null;
    const sessions = (counting: boolean): number =>
      new Set(rows.filter((row) => row.counting === counting).map((row) => row.sessionId)).size;
    const sessionsSince = Math.max(0, sessions(true) - sessions(false));
    const change = rows.reduce((sum, row) => sum + (row.counting ? 1 : -1) * hundredths(row.impact ?? 0), 0);
    const first = rows.find((row) => row.counting && row.impact !== null);
    const base = line?.rating ?? (first && (first.rating ?? (list?.newcomer ?? FIRST_NEWCOMER_PRIOR).rating));
    const played = { sessions: (line?.sessions ?? 0) + sessionsSince, lastPlayed: null };
    const status = line?.status ?? 'not-rated';
    return {
      listed: line,
      rating: base === undefined ? null : (hundredths(base) + change) / 100,
      change: change / 100,
      sessionsSince,
      status,
      sessionsToGo: status === 'not-rated' ? ratingStatus(played, '', thresholds).sessionsToGo : 0,
    };
  };
  return new Map([...byPerson].map(([id, rows]) => [id, live(id, rows)]));
}

function differences(db: Database, list: List | null, personIds: readonly string[]): Promise<Difference[]> {
  return queryRows<Difference>(
    db,
    sql`select asked, s.id as "sessionId", s.counting, ep.rating, ep.impact
      from ${recordsOf(personIds)} record
      join entry_players ep on ep.person_id = record.id
      join entries e on e.id = ep.entry_id and e.rated and e.percent is not null
      join sessions s on s.id = e.session_id
      where s.counting <> ${listHolds(list, sql`s.id`)}
      order by s.date, e.id`,
  );
}
