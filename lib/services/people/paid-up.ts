import { type SQL, sql } from 'drizzle-orm';
import type { Federation } from '../settings/federation';

/** The latest paid-to date that the centre or any club gives, or null. `person` is the query's name for `people`. */
export function paidToSql(person = 'people'): SQL<string | null> {
  const p = sql.identifier(person);
  return sql`greatest(${p}.paid_to, (select max(paid.paid_to) from memberships paid where paid.person_id = ${p}.id))`;
}

/** Whether a person is published on `day`: paid up, and not left, dead or erased. Never null. */
export function paidUpSql(day: string, withoutPaidTo: Federation['withoutPaidTo'], person = 'people'): SQL<boolean> {
  const p = sql.identifier(person);
  return sql`(coalesce(${paidToSql(person)} >= ${day}::date, ${withoutPaidTo === 'paid-up'}::boolean)
    and coalesce(least(${p}.left_on, ${p}.died_on) > ${day}::date, true) and ${p}.erased_at is null)`;
}
