import { sql } from 'drizzle-orm';
import { maxBy, uniq } from 'es-toolkit';
import { keptWhileCurrent } from '@/db/kept-values';
import { handRecords } from '@/db/schema/deals';
import { describeBoards } from '@/lib/core/deals/describe';
import { likenessOf } from '@/lib/core/deals/find-session';
import { leadWarnings } from '@/lib/core/deals/leads';
import { wasPlayed } from '@/lib/core/deals/place-deals';
import { showMoment } from '@/lib/core/display';
import { LARGE_EVENT } from '@/lib/core/long-lists';
import { remember } from '@/lib/core/remember';
import { audit } from '../audit';
import type { Context } from '../context';
import { holdOnSet } from '../deals/holds';
import { type Candidate, findCandidates, findRecords, type HandRecord, WAITING } from '../deals/records';
import { type DealSet, holdEvent, setsOf, usualHold, writeSet } from '../deals/store';
import { visibleDeals } from '../deals/visible-deals';
import { eventInput, OWN_EVENT, sessionNumber, version } from '../events/inputs';
import { lockEvent } from '../events/load-revision';
import { orNotFound, Refusal } from '../refusal';
import { service } from '../service';
import { federationSetting } from '../settings/federation';
import { holdFields, holdFrom } from './hold-input';

/** What a director sees of an event's deals, and does to them. No card is given out here. */

export const versionOfSets = (sets: readonly DealSet[]): string =>
  String(Math.max(0, ...sets.map(({ changedAt }) => +changedAt)) + sets.length);

/** Locks the event, and refuses if its deals have changed since the page was opened. */
export async function lockDeals(ctx: Context, eventId: string, seen?: string): Promise<void> {
  const { withdrawnAt } = await lockEvent(ctx.db, eventId);
  if (withdrawnAt) throw new Refusal('conflict', 'This event has been withdrawn. Put it back first.');
  if (seen === undefined || seen === versionOfSets(await setsOf(ctx.db, eventId))) return;
  throw new Refusal('conflict', 'The deals have changed since you opened this page. Reload it, and look again.');
}

export async function candidateAt({ db }: Context, clubId: string, eventId: string, number: number) {
  const [session] = await findCandidates(db, clubId, sql`events.id = ${eventId} and s.number = ${number}`);
  return orNotFound(session, 'session');
}

const MOST_OFFERED = 3;

/** A waiting hand record that could be this session's, or that was meant to be and is `doubted` for its leads. */
function offerOf(record: HandRecord, session: Candidate): { recordId: string; fileName: string; doubted: boolean }[] {
  const likeness = likenessOf(record, session);
  const doubted = likeness === 'wrong';
  const meant = likenessOf(record, { ...session, travellers: null }) !== 'none';
  const offered = doubted ? meant : likeness !== 'none' || (record.dates.length === 0 && !session.counting);
  return offered ? [{ recordId: record.id, fileName: record.fileName, doubted }] : [];
}

/** Null for a withdrawn event, or a league's. */
export const viewSessionDeals = service({
  permission: 'runEvents',
  input: eventInput.extend({ session: sessionNumber }),
  owned: OWN_EVENT,
  async run(ctx, { clubId, eventId, session: number }) {
    const { db, clock } = ctx;
    const sessions = await keptWhileCurrent(
      db,
      `dealt sessions ${eventId}`,
      () => findCandidates(db, clubId, sql`events.id = ${eventId}`),
      (all) =>
        all.some(({ travellers }) => travellers?.some(({ lines }) => 2 * lines.length > LARGE_EVENT)) &&
        all.every(Object.freeze),
    );
    const session = sessions.find((each) => each.number === number);
    if (!session) return null;
    const { deals, travellers, counting } = session;
    const sets = await setsOf(db, eventId);
    const set = sets.find(({ key }) => key === session.key);
    const [record] = set?.recordId ? await findRecords(db, clubId, sql`${handRecords.id} = ${set.recordId}`) : [];
    const lastDay = maxBy(sessions, ({ date }) => Date.parse(date ?? '') || 0)?.date ?? null;
    const begun = counting && deals.length > 0;
    const hold = (set ?? sets[0])?.heldUntil ?? (begun ? null : await usualHold(ctx, clubId, lastDay));
    const longest = await holdOnSet(ctx, session);
    const seen = (await visibleDeals(ctx, [eventId], { latest: true })).filter((deal) => deal.session === number);
    const dealt = new Set(deals.map(({ board }) => board));
    const lacking = deals.length > 0 ? (travellers ?? []).filter(({ board }) => !dealt.has(board)) : [];
    const unplayed = deals.filter((deal) => !wasPlayed(session)(deal));
    const waiting = deals.length > 0 ? [] : await findRecords(db, clubId, WAITING, 12);
    return {
      version: versionOfSets(sets),
      count: deals.length,
      boards: describeBoards(deals),
      sections: uniq(deals.map(({ section }) => section)).filter(Boolean),
      /** Null for deals that came with the results. */
      fileName: record?.fileName ?? null,
      lacking: lacking.length > 0 ? describeBoards(lacking) : null,
      unplayed: unplayed.length > 0 ? describeBoards(unplayed) : null,
      warnings: remember(session, 'leads', () => leadWarnings(deals, travellers)).map(({ message }) => message),
      counting,
      heldUntil: hold && hold > clock() ? hold : null,
      /** A longer hold, from another event or match with the same cards. */
      heldElsewhere: longest && +longest.until > Number(hold) ? longest : null,
      mayOpen: seen.length > 0,
      unsolved: seen.filter(({ tricks, timedOut }) => !tricks && !timedOut).length,
      offers: waiting.flatMap((each) => offerOf(each, session)).slice(0, MOST_OFFERED),
    };
  },
});

/** A hand record that they came from goes back to waiting, since it may be another session's. */
export const removeDeals = service({
  permission: 'runEvents',
  input: eventInput.extend({ session: sessionNumber, version }),
  owned: OWN_EVENT,
  async runInTransaction(ctx, { clubId, eventId, session: number, version }) {
    await lockDeals(ctx, eventId, version);
    const session = await candidateAt(ctx, clubId, eventId, number);
    if (session.deals.length === 0) return;
    await writeSet(ctx, session, { deals: [], recordId: null, removed: true });
    const summary = `Removed the deals${session.several ? ` of session ${number}` : ''}`;
    await audit(ctx, { action: 'deals.remove', summary, clubId, eventId });
  },
});

/** Holds back all of an event's deals, and any that come later, or ends the hold. */
export const holdDeals = service({
  permission: 'runEvents',
  input: eventInput.extend({ version, ...holdFields }),
  owned: OWN_EVENT,
  async runInTransaction(ctx, { clubId, eventId, version, ...typed }) {
    await lockDeals(ctx, eventId, version);
    const until = await holdFrom(ctx, typed);
    await holdEvent(ctx, eventId, until ?? ctx.clock());
    const { timeZone } = await federationSetting.read(ctx.db);
    const summary = until ? `Held the deals back until ${showMoment(until, timeZone)}` : 'Ended the hold on the deals';
    await audit(ctx, { action: 'deals.hold', summary, clubId, eventId });
    return { held: until !== null };
  },
});
