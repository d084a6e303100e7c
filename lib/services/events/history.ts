import { asc, desc, eq } from 'drizzle-orm';
import { auditLog } from '@/db/schema/audit';
import { revisions } from '@/db/schema/events';
import { showDay } from '@/lib/core/display';
import type { Colour } from '@/lib/core/session/awards';
import { type Difference, differences } from '@/lib/core/session/compare';
import { newSession, type Session } from '@/lib/core/session/session';
import { service } from '../service';
import { federationColours } from '../settings/masterpoints';
import { eventInput, OWN_EVENT } from './inputs';
import { loadEvent, loadRevision, revisionsOf, type WholeRevision } from './load-revision';

const MOST_STEPS = 200;
const MOST_REVISIONS_COMPARED = 10;

export interface RevisionChanges {
  number: number;
  reason: string | null;
  finalizedAt: Date | null;
  counts: boolean;
  /** Sentences about the name, dates and the like. */
  details: string[];
  differences: Difference[];
}

function changedDetails(before: Session, after: Session): string[] {
  const shown = (session: Session) => ({
    'The date': session.date && showDay(session.date),
    'The number of boards': session.boards,
    'The number of winners': session.winners,
    'The number of rounds': session.rounds,
  });
  const was = new Map(Object.entries(shown(before)));
  return Object.entries(shown(after)).flatMap(([fact, value]) =>
    value === was.get(fact) ? [] : `${fact} was ${was.get(fact) ?? 'not given'}, and is ${value ?? 'not given'}.`,
  );
}

function changesBetween(
  before: WholeRevision,
  after: WholeRevision,
  colours: readonly Colour[],
): Pick<RevisionChanges, 'details' | 'differences'> {
  const players = new Map([...before.players, ...after.players]);
  const details = before.revision.name === after.revision.name ? [] : [`The name was ${before.revision.name}.`];
  if (before.sessions.length !== after.sessions.length) {
    details.push(`The number of sessions was ${before.sessions.length}, and is ${after.sessions.length}.`);
  }
  const changed = after.sessions.flatMap((session, index) => {
    const earlier = before.sessions[index];
    const where = after.sessions.length > 1 ? `Session ${session.number}: ` : '';
    if (earlier) details.push(...changedDetails(earlier, session).map((detail) => where + detail));
    return differences(earlier ?? newSession({ entries: [] }), session, players, colours).map((each) => ({
      ...each,
      number: where + each.number,
    }));
  });
  return { details, differences: changed };
}

/** Who did what to an event, and how each revision differs from the one before, newest first. */
export const eventHistory = service({
  permission: 'runEvents',
  input: eventInput,
  owned: OWN_EVENT,
  async run({ db }, { eventId }) {
    const event = await loadEvent(db, eventId);
    const log = await db
      .select({
        id: auditLog.id,
        at: auditLog.at,
        who: auditLog.actorName,
        summary: auditLog.summary,
        after: auditLog.after,
      })
      .from(auditLog)
      .where(eq(auditLog.eventId, eventId))
      .orderBy(desc(auditLog.id))
      .limit(MOST_STEPS);
    const steps = log.map(({ after, ...step }) => ({
      ...step,
      reason: typeof after?.reason === 'string' ? after.reason : null,
    }));

    const rows = await db.select().from(revisions).where(revisionsOf(event)).orderBy(asc(revisions.number));
    const colours = await federationColours(db);
    const versions: RevisionChanges[] = [];
    let before: WholeRevision | undefined;
    for (const [index, { id, number, reason, finalizedAt }] of rows.entries()) {
      const compared = rows.length > 1 && rows.length - index <= MOST_REVISIONS_COMPARED + 1;
      const whole = compared ? await loadRevision(db, id) : undefined;
      const changes = before && whole ? changesBetween(before, whole, colours) : { details: [], differences: [] };
      versions.unshift({ number, reason, finalizedAt, counts: id === event.countingRevisionId, ...changes });
      before = whole;
    }
    return { name: event.name, steps, revisions: versions };
  },
});
