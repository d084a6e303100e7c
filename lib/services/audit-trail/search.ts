import { and, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { type Database, queryRows } from '@/db/database';
import type { auditLog } from '@/db/schema/audit';
import { among } from '@/db/sets';
import { addDays } from '@/lib/core/calendar';
import type { FieldChange } from '@/lib/core/people/types';
import { id, optional } from '../inputs';
import { recordsOf } from '../people/look-up';
import { searchPeople } from '../people/name-search';
import { nameSql } from '../people/names-sql';
import { optionalDay, searchText } from '../query-inputs';
import { service } from '../service';
import { federationSetting } from '../settings/federation';
import { describeValues, idsIn } from './describe-values';

/** Each topic, with the first words of the actions that it covers. `other` has the rest. */
export const AUDIT_TOPICS = {
  players: { label: 'Players', actions: ['person', 'proposal'] },
  members: { label: 'Club members', actions: ['member', 'members'] },
  events: { label: 'Events', actions: ['event', 'entry', 'exemption'] },
  lists: { label: 'Rating lists', actions: ['list', 'history', 'starting-ratings'] },
  logins: { label: 'Clubs and logins', actions: ['club', 'login'] },
  other: { label: 'Everything else', actions: [] },
} as const satisfies Record<string, { label: string; actions: readonly string[] }>;
type Topic = keyof typeof AUDIT_TOPICS;

export interface AuditLine {
  id: number;
  at: Date;
  who: string;
  summary: string;
  club: { name: string; slug: string } | null;
  person: { id: string; name: string } | null;
  event: { id: string; name: string; date: string | null } | null;
  changes: FieldChange[];
}

type Row = Omit<AuditLine, 'at' | 'changes'> & Pick<typeof auditLog.$inferSelect, 'before' | 'after'> & { at: number };

const PAGE_SIZE = 50;

function onTopic(topic: Topic): SQL {
  const covers = (actions: readonly string[]): SQL => among(sql`split_part(log.action, '.', 1)`, actions, 'text');
  if (topic !== 'other') return covers(AUDIT_TOPICS[topic].actions);
  return sql`not ${covers(Object.values(AUDIT_TOPICS).flatMap(({ actions }) => actions))}`;
}

/** Words in the entry itself, or the name of its club, event or player. */
async function mentioning(db: Database, query: string): Promise<SQL> {
  const pattern = `%${query.replace(/[\\%_]/g, '\\$&')}%`;
  const players = (await searchPeople(db, query, { limit: 20, slips: false })).map((player) => player.id);
  return sql`(concat_ws(' ', log.summary, log.actor_name, log.before, log.after) ilike ${pattern}
    or log.club_id in (select id from clubs where name ilike ${pattern})
    or log.event_id in (select id from events where name ilike ${pattern})
    or log.person_id in (select record_id from resolved_people where ${among(sql`id`, players)}))`;
}

async function namesOf(db: Database, ids: string[]): Promise<Map<string, string>> {
  if (ids.length === 0) return new Map();
  const asked = among(sql`id`, ids);
  const rows = await queryRows<{ id: string; name: string }>(
    db,
    sql`select id, ${nameSql()} as name from people where ${asked}
      union all select id, name from clubs where ${asked}
      union all select id, name from events where ${asked}
      union all select id, name from users where ${asked}
      union all select id, name from match_teams where ${asked}
      union all select id, 'The match of ' || to_char(played_on, 'FMDD FMMonth YYYY') from matches where ${asked}
      union all select id, name from leagues where ${asked}
      union all select id, name from league_teams where ${asked}
      union all select id, (select name from league_teams where id = home_id) || ' v ' ||
        (select name from league_teams where id = away_id) from league_fixtures where ${asked}
      union all select id, file_name from uploads where ${asked}`,
  );
  return new Map(rows.map(({ id, name }) => [id, name]));
}

/** The newest entries first. The next page starts `before` the last entry of this one. */
export const searchAudit = service({
  permission: 'runCentre',
  input: z.object({
    query: searchText,
    topic: optional(z.enum(Object.keys(AUDIT_TOPICS) as Topic[])).catch(undefined),
    from: optionalDay,
    to: optionalDay,
    personId: optional(id),
    eventId: optional(id),
    before: optional(z.coerce.number().int().positive()),
  }),
  async run({ db }, { query, topic, from, to, personId, eventId, before }) {
    const { timeZone } = await federationSetting.read(db);
    const startOf = (day: string): SQL => sql`(${day}::timestamp at time zone ${timeZone})`;
    const conditions = [
      query && (await mentioning(db, query)),
      topic && onTopic(topic),
      from && sql`log.at >= ${startOf(from)}`,
      to && sql`log.at < ${startOf(addDays(to, 1))}`,
      personId && sql`log.person_id in ${recordsOf(personId)}`,
      eventId && sql`log.event_id = ${eventId}`,
      before && sql`log.id < ${before}::bigint`,
    ].filter((condition) => typeof condition === 'object');
    const rows = await queryRows<Row>(
      db,
      sql`select log.id, extract(epoch from log.at)::float8 * 1000 as at, log.actor_name as who, log.summary, log.before, log.after,
          (select json_build_object('name', name, 'slug', slug) from clubs where id = log.club_id) as club,
          (select json_build_object('id', id, 'name', ${nameSql()}) from people where id = log.person_id) as person,
          (select json_build_object('id', id, 'name', name, 'date', date) from events where id = log.event_id) as event
        from audit_log log where ${and(sql`true`, ...conditions)} order by log.id desc limit ${PAGE_SIZE + 1}`,
    );
    const ids = rows.flatMap((row) => idsIn([row.before, row.after]));
    const names = await namesOf(db, ids);
    const lines = rows.slice(0, PAGE_SIZE).map(({ before, after, at, ...row }): AuditLine => {
      return { ...row, at: new Date(at), changes: describeValues(before, after, names) };
    });
    return { lines, next: rows.length > PAGE_SIZE ? lines.at(-1)?.id : undefined };
  },
});
