import { type SQL, sql } from 'drizzle-orm';
import { type Database, preparedRows } from '@/db/database';
import { type Actor, VISITOR } from '@/lib/core/policy';
import type { NewcomerPrior } from '@/lib/core/rating/list';
import { readOnce } from '@/lib/system/reads';
import { federationSetting } from '../settings/federation';
import { gradeSetting } from '../settings/grades';
import { ratingSettings } from '../settings/rating';
import { ownClubSql } from './own-club';

export const VISIBILITIES = ['public', 'members', 'private'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export const AUDIENCES = ['public', 'members'] as const;
export type Audience = (typeof AUDIENCES)[number];

/** Who is looking, with all that the rules below need to know, and the settings by which a rating is shown. */
export interface Viewer {
  actor: Actor;
  /** A member is a login with a claimed record or a role. */
  audience: Audience;
  defaultVisibility: Visibility;
  /** The latest published list. */
  list: { id: number; asOf: string; series: number; newcomer: NewcomerPrior | null } | null;
  gradeNames: readonly string[];
  /** Sessions before a rating is shown. */
  ratedSessions: number;
  timeZone: string;
}

/** For whatever leaves the viewer's hands, such as a printed sheet or an embedded page: it is made as a visitor sees it. */
export function forNoticeboard<Asking extends { actor: Actor }>(ctx: Asking): Asking {
  return { ...ctx, actor: VISITOR };
}

export function audienceOf({ national, personId, roles }: Actor): Audience {
  return national || personId !== null || Object.keys(roles).length > 0 ? 'members' : 'public';
}

type ViewerRow = Pick<Viewer, 'list'> & Record<'federation' | 'grades' | 'ratings', unknown>;

const VIEWER_SQL = sql`select ${federationSetting.stored} as federation, ${gradeSetting.stored} as grades,
  ${ratingSettings.stored} as ratings, (select to_json(list) from (select id, as_of as "asOf", series, newcomer from lists
    where published_at is not null order by as_of desc, id desc limit 1) list) as list`;

export async function viewerOf({ db, actor }: { db: Database; actor: Actor }): Promise<Viewer> {
  const [row] = await readOnce(db, 'viewer', () => preparedRows<ViewerRow>(db, VIEWER_SQL));
  const { defaultVisibility, timeZone } = federationSetting.parse(row?.federation);
  return {
    actor,
    audience: audienceOf(actor),
    defaultVisibility,
    timeZone,
    list: row?.list ?? null,
    gradeNames: gradeSetting.parse(row?.grades).names,
    ratedSessions: ratingSettings.parse(row?.ratings).ratedSessions,
  };
}

// In the SQL below, `alias` names a row of `people` that has been resolved to the survivor of any merge.

type Reader = Pick<Viewer, 'audience' | 'defaultVisibility'>;

/** The player's own choice, or the national default, lets this audience know their rating. */
function choiceAllowsSql(viewer: Reader, alias: string): SQL {
  const choice = sql`coalesce(${sql.identifier(alias)}.visibility, ${viewer.defaultVisibility})`;
  return viewer.audience === 'members' ? sql`${choice} <> 'private'` : sql`${choice} = 'public'`;
}

/** This audience may see the player on a list. */
export function openToSql(viewer: Reader, alias = 'people'): SQL {
  return sql`(${sql.identifier(alias)}.erased_at is null and ${choiceAllowsSql(viewer, alias)})`;
}

/** The player, the staff of the player's own clubs, and the centre. */
export function insiderSql({ actor }: Viewer, alias = 'people'): SQL {
  if (actor.national) return sql`true`;
  const person = sql.identifier(alias);
  const clubIds = Object.keys(actor.roles);
  const ways: SQL[] = [];
  if (actor.personId !== null) ways.push(sql`${person}.id = ${actor.personId}`);
  if (clubIds.length > 0) ways.push(ownClubSql(clubIds, alias));
  return ways.length === 0 ? sql`false` : sql`(${person}.erased_at is null and (${sql.join(ways, sql` or `)}))`;
}

/** Whether privacy lets the viewer see a rating. The caller must still check that the player's status has one. */
export function maySeeSql(viewer: Viewer, alias = 'people'): SQL {
  return sql`(${openToSql(viewer, alias)} or ${insiderSql(viewer, alias)})`;
}

/**
 * The viewer must not be able to work this player's rating out. Only a choice of privacy does that: a lapsed or erased
 * player leaves the lists, and everybody else's figures stay as they were.
 */
export function hiddenSql(viewer: Viewer, alias = 'people'): SQL {
  return sql`(not ${insiderSql(viewer, alias)} and not ${choiceAllowsSql(viewer, alias)})`;
}

/** The same audience without the viewer's own record or roles, for tables that are ranked or printed. */
export function asOutsider(viewer: Viewer): Viewer {
  return { ...viewer, actor: VISITOR };
}
