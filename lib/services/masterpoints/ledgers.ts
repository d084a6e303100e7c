import { type SQL, sql } from 'drizzle-orm';
import { type Database, preparedRows } from '@/db/database';
import { hasAwardsSql } from '@/db/schema/events';
import { groupBy } from '@/lib/core/group-by';
import { type Awards, addAwards, type Colour, inColours } from '@/lib/core/session/awards';
import { recordsOfEach } from '../people/look-up';
import { awardsMasterpointsSql } from '../settings/masterpoints';
import { AMOUNT_SQL, type Amount, addAmounts, colourRowsSql } from './awards-sql';
import type { Period } from './period';

/** All that a player holds up to the end of a period, each award once. */
export interface Ledger {
  opening: { date: string; awards: Awards } | null;
  /** The opening balance, and what was won between that and the period. */
  before: Awards;
  /** What was won on each day of the period. */
  days: Map<string, Awards>;
}

export interface Held {
  personId: string;
  recordId: string;
  balance: { id: string; date: string; awards: Awards; replaces: string[] } | null;
}

const latest = (rows: readonly Held[]): string | null =>
  rows
    .flatMap(({ balance }) => balance?.date ?? [])
    .sort()
    .at(-1) ?? null;

/** A merged player has the balances of all their records, less any that a later file replaced. */
function withoutReplaced(own: readonly Held[]): Held[] {
  const replaced = new Set(own.flatMap(({ balance }) => balance?.replaces ?? []));
  return own.map((row) => (replaced.has(row.balance?.id ?? '') ? { ...row, balance: null } : row));
}

function byPlayer(held: readonly Held[]): [personId: string, own: Held[]][] {
  return [...groupBy(held, ({ personId }) => personId)].map(([id, own]) => [id, withoutReplaced(own)]);
}

/** A query for `Held`. */
export function heldSql(personIds: readonly string[]): SQL {
  return sql`select records.asked as "personId", records.id as "recordId", to_jsonb(b) as balance
    from ${recordsOfEach(personIds)} records left join opening_balances b on b.person_id = records.id`;
}

export async function ledgersOf(
  db: Database,
  personIds: readonly string[],
  period: Period,
  colours: readonly Colour[],
): Promise<Map<string, Ledger>> {
  const held = await preparedRows<Held>(db, heldSql(personIds));
  return ledgersFrom(held, await preparedRows<Won>(db, wonSql(held, period)), colours);
}

/** `date` is null for all that was won before the period. */
export type Won = Amount & { person: string; date: string | null };

/** A query for `Won`. */
export function wonSql(held: readonly Held[], { from, to }: Period): SQL {
  // A record's results count from the day after its own balance or, if it has none, the player's.
  const records = byPlayer(held).flatMap(([person, own]) =>
    [...groupBy(own, ({ recordId }) => recordId)].map(([record, its]) => ({
      person,
      record,
      after: latest(its) ?? latest(own),
    })),
  );
  return sql`select given.person, case when s.date >= ${from} then s.date end as date, ${AMOUNT_SQL}
      from json_to_recordset(${JSON.stringify(records)}::json) as given(person uuid, record uuid, after date),
        lateral (select * from entry_players ep where person_id = given.record and ${hasAwardsSql('ep')} offset 0) ep,
        lateral (select session_id from entries where id = ep.entry_id offset 0) e,
        lateral (select date, club_id from sessions where id = e.session_id and counting offset 0) s, ${colourRowsSql('ep')}
      where s.date <= ${to} and (s.date > given.after or given.after is null) and ${awardsMasterpointsSql(sql`s.club_id`)}
      group by 1, 2, 3`;
}

export function ledgersFrom(
  held: readonly Held[],
  won: readonly Won[],
  colours: readonly Colour[],
): Map<string, Ledger> {
  const wonBy = groupBy(won, ({ person }) => person);
  return new Map(
    byPlayer(held).map(([personId, own]) => {
      const dated = groupBy(wonBy.get(personId) ?? [], ({ date }) => date ?? '');
      const days = new Map([...dated].map(([date, amounts]) => [date, addAmounts(amounts, colours)]));
      const [date, awards] = [
        latest(own),
        inColours(addAwards(own.map(({ balance }) => balance?.awards ?? {})), colours),
      ];
      const before = addAwards([awards, days.get('') ?? {}]);
      days.delete('');
      return [personId, { opening: date ? { date, awards } : null, before, days }];
    }),
  );
}
