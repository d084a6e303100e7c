import { eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import { type Database, queryRows, queryValues } from '@/db/database';
import { events, revisions } from '@/db/schema/events';
import { leagueFixtures } from '@/db/schema/leagues';
import { among } from '@/db/sets';
import type { Session } from '@/lib/core/session/session';
import { type Context, inTransaction } from '../context';
import { addSessions } from '../events/create-draft';
import { editDraft, lockDraft, sessionNumbered } from '../events/edit-draft';
import { finalizeEvent, lockClubEvents } from '../events/finalize';
import { type EventRow, loadEvent } from '../events/load-revision';
import { dropDraft } from '../events/reopen';
import { findResemblances, lockDays } from '../events/resemblance';
import { withdrawEvent } from '../events/withdraw';
import { id, optional } from '../inputs';
import { service } from '../service';
import { sha256Of } from '../uploads/store';
import { copyDealsToEvent } from './deals';
import { eventFor, type Rateable } from './event-for';
import { auditLeague, fixtureInput, loadFixture, lockLeagues, OWN_FIXTURE, type WholeFixture } from './load';

/** Keeps one ordinary event, at the home team's club, in step with each match. */

/** Thrown to take back a draft whose play is rated already. */
class RatedElsewhere extends Error {
  constructor(readonly revisionId: string | null) {
    super('The play is rated in another event.');
  }
}

/** Gives an event that counts, or was withdrawn, an empty draft. */
async function startCorrection(ctx: Context, event: EventRow, name: string): Promise<void> {
  await dropDraft(ctx, event);
  const revisionId = crypto.randomUUID();
  const number = sql`(select max(number) + 1 from revisions where event_id = ${event.id})`;
  const reason = 'The match was changed in its league';
  await ctx.db
    .insert(revisions)
    .values({ id: revisionId, eventId: event.id, number, name, reason, createdAt: ctx.clock() });
  await ctx.db
    .update(events)
    .set({ draftRevisionId: revisionId, withdrawnAt: null, withdrawnByLeague: false })
    .where(eq(events.id, event.id));
}

/** Finalizes the match as a director would, unless a club's own event is the same play. */
async function publish(
  ctx: Context,
  { fixture }: WholeFixture,
  clubId: string,
  event: EventRow | null,
  { name, session }: Rateable,
): Promise<void> {
  if (event) await startCorrection(ctx, event, name);
  // A correction keeps the scale of masterpoints that the match was first given.
  const kept = sql`select s.scale from revisions r join sessions s on s.revision_id = r.id
    where r.event_id = ${fixture.eventId} order by r.number desc limit 1`;
  const [scale = 'current' as const] = await queryValues<Session['scale']>(ctx.db, kept);
  const sessions = [{ ...session, scale, differentFrom: fixture.differentFrom }];
  const { eventId } = await addSessions(ctx, { clubId, eventId: event?.id, name, kind: 'teams', sessions });
  await ctx.db.update(leagueFixtures).set({ eventId }).where(eq(leagueFixtures.id, fixture.id));
  const draft = await lockDraft(ctx, eventId);
  await lockDays(ctx.db, draft);
  // A club's draft doesn't stand in the way. It is asked about this match when its turn comes.
  const rival = (await findResemblances(ctx.db, draft, sessionNumbered(draft, 1)))
    .flatMap(({ verdict, others }) => (verdict === 'another' ? [] : others))
    .find(({ finalized }) => finalized);
  if (rival) throw new RatedElsewhere((await loadEvent(ctx.db, rival.eventId)).countingRevisionId);
  await editDraft(ctx, { eventId }, (_, draft) => Object.assign(sessionNumbered(draft, 1), { standsAlone: true }));
  await finalizeEvent(ctx, { clubId, eventId });
  await copyDealsToEvent(ctx, fixture.id, eventId);
}

/** The audit log holds these words, and is searched for them. */
const LEAGUES_REASON = 'The league match is no longer rated as it stood';

/** `withdrawnByLeague` is also set on an event that was withdrawn already, so only the log tells who came first. */
async function isWithdrawnByOthers(db: Database, event: EventRow): Promise<boolean> {
  if (event.withdrawnAt === null) return false;
  if (event.withdrawnByCentre || !event.withdrawnByLeague) return true;
  const [reason] = await queryValues(
    db,
    sql`select after->>'reason' from audit_log where event_id = ${event.id} and action = 'event.withdraw'
      order by id desc limit 1`,
  );
  return reason !== LEAGUES_REASON;
}

async function rateFixture(ctx: Context, fixtureId: string, clubId: string): Promise<void> {
  const whole = await loadFixture(ctx.db, fixtureId);
  const { fixture } = whole;
  const { rateable = null } = await eventFor(ctx.db, whole);
  const outcome = { ratedAs: rateable && sha256Of(JSON.stringify(rateable)), heldBy: null as string | null };
  if (outcome.ratedAs === fixture.ratedAs && !fixture.heldBy) return;

  const event = fixture.eventId ? await loadEvent(ctx.db, fixture.eventId) : null;
  // What the club or the centre withdrew follows the match too, but stays withdrawn in their name.
  const national = event?.withdrawnByCentre ?? false;
  const byOthers = event !== null && (await isWithdrawnByOthers(ctx.db, event));
  const asClub = { ...ctx, actor: { ...ctx.actor, national, roles: { [clubId]: 'director' as const } } };
  try {
    if (rateable) await inTransaction(asClub, (ctx) => publish(ctx, whole, clubId, event, rateable));
  } catch (error) {
    if (!(error instanceof RatedElsewhere)) throw error;
    Object.assign(outcome, { ratedAs: null, heldBy: error.revisionId });
  }
  if (event && (!outcome.ratedAs || byOthers)) {
    await withdrawEvent(asClub, {
      clubId,
      eventId: event.id,
      reason: byOthers ? 'It was withdrawn before the league match changed, and stays so' : LEAGUES_REASON,
    });
    await ctx.db.update(events).set({ withdrawnByLeague: !outcome.ratedAs }).where(eq(events.id, event.id));
  }
  await ctx.db.update(leagueFixtures).set(outcome).where(eq(leagueFixtures.id, fixtureId));
}

/** Rates, corrects or withdraws each of these matches, as it needs. Call it after `lockLeagues`. */
export async function rateFixtures(ctx: Context, fixtureIds: readonly string[]): Promise<void> {
  const due = await queryRows<{ id: string; clubId: string }>(
    ctx.db,
    sql`select f.id, coalesce(events.club_id, home.club_id) as "clubId" from league_fixtures f
        join league_teams home on home.id = f.home_id left join events on events.id = f.event_id
      where ${among(sql`f.id`, fixtureIds)} and (f.agreed is not null or f.rated_as is not null or f.held_by is not null)
      order by f.date`,
  );
  // Clubs, and then days, are locked in one order, as a director's finalizing does.
  for (const clubId of [...new Set(due.map(({ clubId }) => clubId))].sort()) await lockClubEvents(ctx.db, clubId);
  for (const { id, clubId } of due) await rateFixture(ctx, id, clubId);
}

export const RATE_LEAGUE_JOB = 'rate-league-matches';
export const ratingOrder = z.object({ leagueId: z.uuid().optional() });

/** For a change that reaches all of a league's events, such as a new name or way of scoring. */
export function queueRating(ctx: Context, leagueId: string): Promise<void> {
  return ctx.jobs.send(ctx.db, RATE_LEAGUE_JOB, { leagueId }, { singletonKey: leagueId });
}

/** Goes over one league's matches or, with none named, those held back by an event that no longer counts as it did. */
export async function rateLeagueMatches(ctx: Context, { leagueId }: z.output<typeof ratingOrder>): Promise<void> {
  const which = leagueId
    ? sql`league_id = ${leagueId} and agreed is not null`
    : sql`held_by is not null and not exists (select from events where counting_revision_id = held_by)`;
  for (const fixtureId of await queryValues(ctx.db, sql`select id from league_fixtures where ${which} order by date`)) {
    await inTransaction(ctx, async (ctx) => {
      await lockLeagues(ctx.db);
      await rateFixtures(ctx, [fixtureId]);
    });
  }
}

export type RatingState =
  /** `reasons` tell of pairs that are not rated with the rest. */
  | { state: 'rated' | 'withdrawn'; eventId: string; reasons: string[] }
  | { state: 'held'; eventId: string; name: string }
  | { state: 'unrated'; reasons: string[] }
  /** Nothing stands in the way any more. */
  | { state: 'due' };

export async function ratingState(db: Database, whole: WholeFixture): Promise<RatingState> {
  const { eventId, ratedAs, heldBy } = whole.fixture;
  const { rateable, reasons } = await eventFor(db, whole);
  if (eventId && ratedAs)
    return { state: (await loadEvent(db, eventId)).withdrawnAt ? 'withdrawn' : 'rated', eventId, reasons };
  const [holder] = heldBy
    ? await db
        .select({ eventId: events.id, name: events.name })
        .from(events)
        .where(eq(events.countingRevisionId, heldBy))
    : [];
  if (holder) return { state: 'held', ...holder };
  return rateable ? { state: 'due' } : { state: 'unrated', reasons };
}

/** Tries to rate a match again. `differentFrom` is an event that the organiser says is other play. */
export const rateLeagueMatch = service({
  permission: 'runLeague',
  input: fixtureInput.extend({ differentFrom: optional(id) }),
  owned: OWN_FIXTURE,
  async runInTransaction(ctx, { leagueId, fixtureId, differentFrom }) {
    await lockLeagues(ctx.db);
    if (differentFrom) {
      const more = sql`${leagueFixtures.differentFrom} || ${JSON.stringify([differentFrom])}::jsonb`;
      await ctx.db.update(leagueFixtures).set({ differentFrom: more }).where(eq(leagueFixtures.id, fixtureId));
      await auditLeague(ctx, 'different', 'Said that a league match is not the same play as an event', {
        leagueId,
        fixtureId,
        differentFrom,
      });
    }
    await rateFixtures(ctx, [fixtureId]);
  },
});
