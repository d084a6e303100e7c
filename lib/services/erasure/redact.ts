import { type SQL, sql } from 'drizzle-orm';
import { type Database, queryValues } from '@/db/database';
import { among } from '@/db/sets';
import { TYPED_IN_PARTS } from '@/lib/core/club/parts';
import { redactKeys, redactValue, TYPED_KEYS } from '@/lib/core/people/redact';
import { partsWhere, writePart } from '../clubs/parts';
import type { Context } from '../context';
import type { Traces } from './traces';

interface Place {
  table: string;
  /** Text or JSON. */
  columns: string[];
  where: SQL;
  /** The rows are about this person, so a first name or a surname alone is theirs too. */
  own?: boolean;
  /** The keys that hold free text, in JSON whose other strings must stay as they are. */
  keys?: string[];
}

/** Where people type what they like, and so may have named the person. */
function places({ recordIds, clubIds, namesakeIds, logins }: Traces): Place[] {
  const inClubs = among(sql`club_id`, clubIds);
  const inSessions = sql`session_id in (select id from sessions where ${inClubs})`;
  const notNamesake = sql`(person_id is null or not ${among(sql`person_id`, namesakeIds)})`;
  const ownEntries = sql`id in (select entry_id from entry_players where ${among(sql`person_id`, recordIds)})`;
  const ownEvents = sql`event_id in (select event_id from sessions where id in (select session_id from entries where ${ownEntries}))`;
  const withReason = sql`action in ('entry.exempt', 'event.reopen', 'event.withdraw')`;
  const inLeagues = sql`league_id in (select league_id from league_teams where ${inClubs}
    union select league_id from league_roles where ${among(
      sql`user_id`,
      logins.map(({ id }) => id),
    )})`;
  const aboutLogins = sql`(club_id is null and person_id is null and ${logins.length > 0})`;
  const rivals = { table: 'club_settings', columns: ['value'], where: sql`key = 'exchange-rivals'` };
  const inRivals = sql`${rivals.where} and value::text ~ ${recordIds.join('|')}`;
  return [
    { ...rivals, where: inRivals, keys: ['reason', 'exemptionReason'], own: true },
    { ...rivals, keys: TYPED_KEYS },
    { table: 'club_settings', columns: ['value'], where: sql`key = 'exchange-members'`, keys: ['standingExemption'] },
    { table: 'club_keys', columns: ['notes'], where: inClubs },
    { table: 'settings', columns: ['value'], where: sql`key = 'club-copy'`, keys: ['notes'] },
    { table: 'entries', columns: ['team_name', 'exemption_reason'], where: ownEntries, own: true },
    { table: 'revisions', columns: ['reason'], where: ownEvents, own: true },
    { table: 'audit_log', columns: ['after'], where: sql`${ownEvents} and ${withReason}`, own: true },
    { table: 'entries', columns: ['team_name', 'exemption_reason'], where: inSessions },
    {
      table: 'entry_players',
      columns: ['given_name', 'given_reference'],
      where: sql`${notNamesake} and entry_id in (select id from entries where ${inSessions})`,
    },
    { table: 'sessions', columns: ['file_findings'], where: inClubs },
    { table: 'revisions', columns: ['reason'], where: sql`event_id in (select id from events where ${inClubs})` },
    { table: 'matches', columns: ['content'], where: inClubs },
    {
      table: 'league_fixtures',
      columns: ['agreed', 'proposed'],
      where: inLeagues,
      keys: ['pairs', 'opposingPairs', 'name'],
    },
    { table: 'league_fixtures', columns: ['dispute', 'place'], where: inLeagues },
    { table: 'league_teams', columns: ['penalties'], where: inLeagues, keys: ['reason'] },
    { table: 'memberships', columns: ['standing_exemption'], where: inClubs },
    { table: 'seeding_pairs', columns: ['first_visitor', 'second_visitor'], where: sql`true` },
    { table: 'club_tokens', columns: ['label'], where: inClubs },
    { table: 'batch_files', columns: ['findings'], where: inClubs },
    { table: 'batch_files', columns: ['draft'], where: inClubs, keys: ['name', 'number'] },
    { table: 'layouts', columns: ['name'], where: sql`(club_id is null or ${inClubs})` },
    { table: 'club_parts', columns: ['value'], where: sql`${inClubs} and kind <> 'logo'`, keys: TYPED_IN_PARTS },
    { table: 'partner_notices', columns: ['note'], where: inClubs },
    {
      table: 'audit_log',
      columns: ['summary', 'before', 'after'],
      where: sql`${notNamesake} and (${inClubs} or ${aboutLogins})`,
    },
  ];
}

/** Where the person is a club's contact, their phone number and email address go with their name. */
export async function eraseClubContacts(ctx: Context, { clubIds, emails, redactor }: Traces): Promise<void> {
  const likely = sql`(${among(sql`club_id`, clubIds)} or ${among(sql`value->>'email'`, emails, 'text')})`;
  for (const { clubId, key, name, email } of await partsWhere(ctx.db, 'contact', likely)) {
    if (redactor.mentions(name ?? '') || (email && emails.includes(email)))
      await writePart(ctx, { clubId, kind: 'contact', key }, null);
  }
}

/** Takes the person's names, numbers and email addresses out of free text. */
export async function redactFreeText(db: Database, traces: Traces): Promise<void> {
  const withoutEmails = (text: string): string =>
    traces.emails.reduce((rest, email) => rest.replaceAll(email, ''), text);
  for (const { table, columns, where, own, keys } of places(traces)) {
    const redact = (text: string): string => traces.redactor[own ? 'redactParts' : 'redact'](withoutEmails(text));
    for (const name of columns) {
      const [target, column] = [sql.identifier(table), sql.identifier(name)];
      // Each distinct value once: a club's names and reasons repeat week after week.
      const values = sql`select distinct to_jsonb(${column}) from ${target} where ${column} is not null and ${where}`;
      for (const value of await queryValues<unknown>(db, values)) {
        const redacted = keys ? redactKeys(value, keys, redact) : redactValue(value, redact);
        if (JSON.stringify(redacted) === JSON.stringify(value)) continue;
        await db.execute(sql`
          update ${target} set ${column} = (jsonb_populate_record(null::${target}, ${JSON.stringify({ [name]: redacted })}::jsonb)).${column}
          where to_jsonb(${column}) = ${JSON.stringify(value)}::jsonb and ${where}`);
      }
    }
  }
}
