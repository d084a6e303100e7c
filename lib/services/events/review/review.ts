import { inArray } from 'drizzle-orm';
import { z } from 'zod';
import { keptWhileCurrent } from '@/db/kept-values';
import { uploads } from '@/db/schema/uploads';
import { properCase } from '@/lib/core/people/compare-names';
import { EVENT_KINDS, type EventKind } from '@/lib/core/results';
import { newcomersIn } from '@/lib/core/review/check-players';
import { usual, usualName } from '@/lib/core/review/habits';
import { withoutRatings } from '@/lib/core/session/line-ups';
import { entryPlayersOf, type Player } from '@/lib/core/session/players';
import type { Session } from '@/lib/core/session/session';
import type { Context } from '../../context';
import { requireDealsReleased } from '../../deals/files';
import { id } from '../../inputs';
import { clubHasMembers } from '../../people/roster';
import { orNotFound } from '../../refusal';
import { service } from '../../service';
import { resultRules, today } from '../../settings/federation';
import { loadUpload } from '../../uploads/store';
import { sessionNumbered, versionOf } from '../edit-draft';
import { type DraftFinding, draftFindings, putBackFindings } from '../findings';
import { pastSessions } from '../habits';
import { eventInput, OWN_EVENT, sessionNumber } from '../inputs';
import {
  type EventRow,
  isLarge,
  loadEvent,
  loadLatestRevision,
  readLatestRevision,
  type WholeRevision,
} from '../load-revision';
import { ratedNowhere } from './unrated-twins';

export type EventState = 'draft' | 'finalized' | 'reopened' | 'withdrawn';

export function stateOf(event: Pick<EventRow, 'draftRevisionId' | 'countingRevisionId'>): EventState {
  if (event.draftRevisionId !== null) return event.countingRevisionId === null ? 'draft' : 'reopened';
  return event.countingRevisionId === null ? 'withdrawn' : 'finalized';
}

export interface ShownSession extends Session {
  hasTravellers: boolean;
}

/** An event as its own club sees it. It holds no ratings, which only the report gives out. */
export interface EventView {
  id: string;
  kind: EventKind;
  name: string;
  state: EventState;
  version: string;
  /** Why it was last reopened. */
  reason: string | null;
  withdrawnByCentre: boolean;
  sessions: ShownSession[];
  players: Map<string, Player>;
}

function viewOf({ event, revision, sessions, players }: WholeRevision): EventView {
  return {
    id: event.id,
    kind: event.kind,
    name: revision.name,
    state: stateOf(event),
    version: versionOf(revision),
    reason: revision.reason,
    withdrawnByCentre: event.withdrawnByCentre,
    players: new Map(players),
    sessions: sessions.map((session) => ({
      ...session,
      hasTravellers: session.travellers !== null,
      travellers: null,
      entries: session.entries.map(withoutRatings),
    })),
  };
}

export const viewEvent = service({
  permission: 'runEvents',
  input: eventInput,
  owned: OWN_EVENT,
  run: async ({ db }, { eventId }) => viewOf(await readLatestRevision(db, eventId)),
});

export interface Review extends EventView {
  /** Empty once the event is finalized. */
  findings: DraftFinding[];
  /** For a withdrawn event, the events that may have taken its place. */
  rivals: string[];
  /** The sessions that were left for another event to rate, though none does. */
  ratedNowhere: number[];
  /** The names that `addNewcomers` would add. */
  newcomers: string[];
  clubHasMembers: boolean;
  fileNames: Map<string, string>;
}

async function review(ctx: Context, clubId: string, eventId: string): Promise<Review> {
  const whole = await loadLatestRevision(ctx.db, await loadEvent(ctx.db, eventId));
  const findings = whole.revision.finalizedAt === null ? await draftFindings(ctx, whole) : [];
  const unknown = findings.length > 0 && entryPlayersOf(whole.sessions).some(({ personId }) => personId === null);
  const newcomers = unknown ? newcomersIn(whole.sessions, findings, (await resultRules(ctx)).numbering) : [];
  const uploadIds = whole.sessions.flatMap(({ uploadId }) => uploadId ?? []);
  const files = await ctx.db
    .select({ id: uploads.id, name: uploads.fileName })
    .from(uploads)
    .where(inArray(uploads.id, uploadIds));
  return {
    ...viewOf(whole),
    findings,
    rivals: (whole.event.withdrawnAt ? await putBackFindings(ctx, whole) : []).flatMap(
      ({ resembles }) => resembles?.others.map(({ label }) => label) ?? [],
    ),
    ratedNowhere: await ratedNowhere(ctx.db, whole),
    newcomers: newcomers.map(({ name }) => properCase(name)),
    clubHasMembers: await clubHasMembers(ctx.db, clubId),
    fileNames: new Map(files.map(({ id, name }) => [id, name])),
  };
}

export const reviewEvent = service({
  permission: 'runEvents',
  input: eventInput,
  owned: OWN_EVENT,
  run: (ctx, { clubId, eventId }) =>
    keptWhileCurrent(
      ctx.db,
      `review ${JSON.stringify([eventId, ctx.actor])}`,
      () => review(ctx, clubId, eventId),
      ({ sessions }) => isLarge(sessions) && sessions.every(Object.freeze),
    ),
});

/** The file that a session came from, as it arrived. */
export const sessionFile = service({
  permission: 'runEvents',
  input: eventInput.extend({ session: sessionNumber }),
  owned: OWN_EVENT,
  async run(ctx, { clubId, eventId, session }) {
    const { db } = ctx;
    const { uploadId, date } = sessionNumbered(await loadLatestRevision(db, await loadEvent(db, eventId)), session);
    const file = await loadUpload(db, clubId, orNotFound(uploadId, 'file'));
    await requireDealsReleased(ctx, clubId, file, { eventId, date });
    return file;
  },
});

/** Where the form for a session typed in by hand starts from. */
export const usualDetails = service({
  permission: 'runEvents',
  input: z.object({ clubId: id, kind: z.enum(EVENT_KINDS) }),
  async run(ctx, { clubId, kind }) {
    const [past, date] = [await pastSessions(ctx.db, clubId, kind), await today(ctx)];
    return {
      date,
      name: usualName(kind, past, date),
      boards: usual('boards', past, date),
      winners: usual('winners', past, date) ?? 1,
      unit: kind === 'teams' ? (usual('unit', past, date) ?? 'victory-points') : 'percent',
      rounds: usual('rounds', past, date),
    } as const;
  },
});
