import { z } from 'zod';
import { type Boards, boardsOf } from '@/lib/core/session/boards';
import { dealsKeyOf } from '@/lib/core/session/session';
import type { SessionDeal } from '@/lib/core/solver/session-deals';
import type { Context } from '../context';
import { holdOnSet } from '../deals/holds';
import { visibleDeals } from '../deals/visible-deals';
import { sessionNumbered, versionOf } from '../events/edit-draft';
import { eventInput, OWN_EVENT, sessionNumber } from '../events/inputs';
import { loadEvent, readLatestRevision, readRevision, type WholeRevision } from '../events/load-revision';
import { type EventState, stateOf } from '../events/review/review';
import { id } from '../inputs';
import { orNotFound } from '../refusal';
import { service } from '../service';
import { type SessionHeading, sessionHeading } from './session-heading';

export interface SessionBoards extends Boards, SessionHeading {
  /** The numbers of the event's sessions that have travellers, or deals to see. */
  sessions: number[];
  /** Those that the viewer may see. */
  deals: SessionDeal[];
  /** Null unless they are held back from everybody but the club's directors. */
  dealsHeldUntil: Date | null;
}

export async function sessionBoards(ctx: Context, whole: WholeRevision, number: number): Promise<SessionBoards> {
  const { event, revision, sessions, players } = whole;
  const session = sessionNumbered(whole, number);
  const deals = await visibleDeals(ctx, [event.id], { latest: revision.id !== event.countingRevisionId });
  const shown = deals.filter(({ session }) => session === number);
  // Only the club's own directors are shown cards that are held.
  const mayBeHeld = shown.length === 0 || Object.hasOwn(ctx.actor.roles, event.clubId);
  const hold = mayBeHeld ? await holdOnSet(ctx, { eventId: event.id, key: dealsKeyOf(session) }) : undefined;
  return {
    ...boardsOf(event.kind, session, players, ctx.actor.personId),
    ...(await sessionHeading(ctx.db, whole, number)),
    sessions: sessions
      .filter(({ travellers, number }) => travellers?.length || deals.some(({ session }) => session === number))
      .map(({ number }) => number),
    deals: shown,
    dealsHeldUntil: hold?.until ?? null,
  };
}

/** The club sees its draft, where there is one. */
export const viewBoards = service({
  permission: 'runEvents',
  input: eventInput.extend({ session: sessionNumber }),
  owned: OWN_EVENT,
  async run(ctx, { eventId, session }): Promise<SessionBoards & { state: EventState; version: string }> {
    const whole = await readLatestRevision(ctx.db, eventId);
    return {
      ...(await sessionBoards(ctx, whole, session)),
      state: stateOf(whole.event),
      version: versionOf(whole.revision),
    };
  },
});

export const viewPublicBoards = service({
  permission: 'browse',
  input: z.object({ eventId: id, session: sessionNumber }),
  async run(ctx, { eventId, session }) {
    const { countingRevisionId } = await loadEvent(ctx.db, eventId);
    return sessionBoards(ctx, await readRevision(ctx.db, orNotFound(countingRevisionId, 'event')), session);
  },
});
