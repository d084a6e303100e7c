import { millisecondsInDay } from 'date-fns/constants';
import { sql } from 'drizzle-orm';
import { maxBy } from 'es-toolkit';
import { handRecords } from '@/db/schema/deals';
import { describeBoards } from '@/lib/core/deals/describe';
import { LIKENESSES, type Placement, placeRecord } from '@/lib/core/deals/find-session';
import { holdEnds } from '@/lib/core/deals/hold';
import type { PlacedDeal } from '@/lib/core/solver/session-deals';
import { audit } from '../audit';
import type { Context } from '../context';
import { federationSetting, today } from '../settings/federation';
import { type Candidate, candidatesOn, findCandidates, findRecords, type HandRecord, WAITING } from './records';
import { forgetRecord, setsOf, settleDeals, writeSet } from './store';

/** Gives a session a hand record's deals, in place of any that it had. Of several holds, the longest stands. */
export async function attachRecord(
  ctx: Context,
  record: HandRecord,
  session: Candidate,
  deals: readonly PlacedDeal[],
  hold: Date | null = null,
): Promise<void> {
  const { eventId, key } = session;
  const sets = await setsOf(ctx.db, eventId);
  const holds = [record.heldUntil, hold, ...sets.map(({ heldUntil }) => heldUntil)];
  const heldUntil = maxBy(holds, Number) ?? null;
  await writeSet(ctx, session, { deals, recordId: record.id, removed: false, heldUntil });
  await forgetRecord(ctx.db, sets.find((set) => set.key === key)?.recordId);
  await settleDeals(ctx, { id: eventId, clubId: record.clubId });
  const what = `Took the deals of ${describeBoards(deals)} from a hand record`;
  const summary = session.several ? `${what}, in session ${session.number}` : what;
  await audit(ctx, { action: 'deals.add', summary, clubId: record.clubId, eventId });
}

/** Puts a hand record where it was found to belong. */
export async function attachFound(ctx: Context, record: HandRecord, found: Placement<Candidate>): Promise<void> {
  const { session, deals, likeness } = found;
  // Where nobody is looking, a guess must not publish the deals of the day's next session.
  const guessed = likeness === 'date' && ctx.actor.userId === null;
  const hold = guessed ? holdEnds(session.date, 1, (await federationSetting.read(ctx.db)).timeZone, ctx.clock()) : null;
  await attachRecord(ctx, record, session, deals.length < session.deals.length ? session.deals : deals, hold);
}

/** After a director has said whose a hand record is, gives it to that day's other sessions that played the same cards. */
export async function attachToTwins(ctx: Context, record: HandRecord, { date }: Candidate): Promise<void> {
  const sameDay = await candidatesOn(ctx.db, record.clubId, date ? [date] : []);
  for (const found of placeRecord(record, sameDay, await today(ctx))) {
    if (found.likeness !== 'leads') continue;
    await ctx.db.execute(sql`select from events where id = ${found.session.eventId} for update`);
    await attachFound(ctx, record, found);
  }
}

/** A set may be played again, or hold the boards of a later session. */
const REUSED_WITHIN_MS = 7 * millisecondsInDay;

/** Gives sessions that have just come in, or been given their date, the hand record that was waiting for them. */
export async function joinWaitingRecords(
  ctx: Context,
  { id: eventId, clubId }: { id: string; clubId: string },
  numbers: readonly number[],
): Promise<void> {
  const { db, clock } = ctx;
  if (numbers.length === 0) return;
  const recent = sql`${handRecords.createdAt} > ${new Date(+clock() - REUSED_WITHIN_MS)}`;
  const latest = await findRecords(db, clubId, sql`(${WAITING} or ${recent})`, 12);
  if (latest.length === 0) return;
  const sessions = await findCandidates(db, clubId, sql`events.id = ${eventId} and s.number in ${numbers}`);
  const days = sessions.flatMap(({ date }) => date ?? []);
  const dated = sql`jsonb_exists_any(${handRecords.dates}, ${sql.param(days)}::text[])`;
  const newest = latest.map(({ id }) => id);
  const waiting = await findRecords(db, clubId, sql`${WAITING} and (${dated} or ${handRecords.id} in ${newest})`);
  const used = latest.filter(({ id }) => !waiting.some((each) => each.id === id));
  const dealt = (await candidatesOn(db, clubId, used.length > 0 ? days : [])).filter(({ deals }) => deals.length > 0);
  const day = await today(ctx);
  const claims = [
    ...waiting.map((record) => ({ record, found: placeRecord(record, sessions, day) })),
    ...used.map((record) => ({
      record,
      found: placeRecord(record, [...sessions, ...dealt], day).filter(({ likeness }) => likeness === 'leads'),
    })),
  ];
  const rank = ({ likeness }: Placement<Candidate>): number => LIKENESSES.indexOf(likeness);
  for (const session of sessions) {
    const own = claims
      .flatMap(({ record, found }) =>
        found.filter((each) => each.session === session).map((claim) => ({ record, claim })),
      )
      .sort((a, b) => rank(a.claim) - rank(b.claim));
    const [best, rival] = own;
    if (!best) continue;
    const { record, claim } = best;
    // Between two sets with only a date or a name to go by, the director chooses.
    if (rival && rank(rival.claim) === rank(claim) && !['same', 'leads'].includes(claim.likeness)) continue;
    await attachFound(ctx, record, claim);
  }
}
