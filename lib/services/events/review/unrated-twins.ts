import type { Database } from '@/db/database';
import { isRatedElsewhere } from '@/lib/core/review/rated-elsewhere';
import { compareWithOthers, isRated } from '@/lib/core/review/same-play';
import type { Players } from '@/lib/core/session/players';
import { Refusal } from '../../refusal';
import { service } from '../../service';
import { finalizeEvent, lockClubEvents } from '../finalize';
import { eventInput, OWN_EVENT, sessionNumber } from '../inputs';
import { loadEvent, loadLatestRevision, loadRevision, lockEvent, type WholeRevision } from '../load-revision';
import { ensureDraft } from '../reopen';
import { candidateIds, loadPlays, type StoredPlay, saidToDiffer } from '../resemblance';
import type { StoredSession } from '../save-sessions';
import { rateSessionAnyway } from './scoring';

/** A twin is a session left out of ratings because another holds the same play. That other may stop counting. */

interface Nearby {
  plays: StoredPlay[];
  players: Players;
}

/** The sessions that count, among this one and those that may be the same play. */
async function countingNear(db: Database, whole: WholeRevision, session: StoredSession): Promise<Nearby> {
  const { plays, players } = await loadPlays(db, [session.id, ...(await candidateIds(db, whole, session, true))]);
  return { plays: plays.filter(({ counting }) => counting), players };
}

/** The sessions that rate a twin's play, which are those that it would clash with if it were rated too. */
function ratedCopies(twin: StoredPlay, { plays, players }: Nearby): StoredPlay[] {
  const entries = twin.session.entries.map((entry) => ({ ...entry, rated: true }));
  return compareWithOthers({ ...twin, session: { ...twin.session, entries } }, plays.filter(isRated), players)
    .filter(({ other, verdict }) => verdict !== 'another' && !saidToDiffer(twin, other))
    .map(({ other }) => other);
}

/** The numbers of a finalized event's twins whose play is not rated anywhere. */
export async function ratedNowhere(db: Database, whole: WholeRevision): Promise<number[]> {
  if (whole.revision.id !== whole.event.countingRevisionId) return [];
  const numbers: number[] = [];
  for (const session of whole.sessions.filter(isRatedElsewhere)) {
    const nearby = await countingNear(db, whole, session);
    const twin = nearby.plays.find((play) => play.session.id === session.id);
    if (twin && ratedCopies(twin, nearby).length === 0) numbers.push(session.number);
  }
  return numbers;
}

/** The other events, at any club, whose play would be rated nowhere if this one were withdrawn. */
export const viewUnratedTwins = service({
  permission: 'runEvents',
  input: eventInput,
  owned: OWN_EVENT,
  async run({ db }, { eventId }): Promise<string[]> {
    const { countingRevisionId } = await loadEvent(db, eventId);
    if (countingRevisionId === null) return [];
    const whole = await loadRevision(db, countingRevisionId);
    const labels = new Set<string>();
    for (const session of whole.sessions) {
      const nearby = await countingNear(db, whole, session);
      for (const twin of nearby.plays.filter((play) => play.eventId !== eventId && isRatedElsewhere(play.session))) {
        const copies = ratedCopies(twin, nearby);
        if (copies.length > 0 && copies.every((copy) => copy.eventId === eventId))
          labels.add(`${twin.name} at ${twin.clubName}`);
      }
    }
    return [...labels];
  },
});

/** Reopens an event, puts its twin back in ratings and finalizes it, all at once. */
export const rateTwin = service({
  permission: 'runEvents',
  input: eventInput.extend({ session: sessionNumber }),
  owned: OWN_EVENT,
  async runInTransaction(ctx, { clubId, eventId, session }) {
    await lockClubEvents(ctx.db, clubId);
    // With a correction under way this is its draft, which does not count, so nobody's unfinished work is finalized.
    const whole = await loadLatestRevision(ctx.db, await lockEvent(ctx.db, eventId));
    if (!(await ratedNowhere(ctx.db, whole)).includes(session))
      throw new Refusal('conflict', 'Something has changed since you looked. Reload the page, and look again.');
    await ensureDraft(ctx, eventId, 'No other event rates its boards');
    await rateSessionAnyway(ctx, { clubId, eventId, session });
    await finalizeEvent(ctx, { clubId, eventId });
  },
});
