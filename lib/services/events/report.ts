import { and, eq, lt, lte, sql } from 'drizzle-orm';
import { z } from 'zod';
import { type Database, queryRows } from '@/db/database';
import { keptWhileCurrent } from '@/db/kept-values';
import { revisions } from '@/db/schema/events';
import { lists } from '@/db/schema/lists';
import { ERASED_NAME } from '@/lib/core/people/names';
import { VISITOR } from '@/lib/core/policy';
import { FIRST_NEWCOMER_PRIOR } from '@/lib/core/rating/impact';
import { type ImpactReport, type ReportSession, reportFields } from '@/lib/core/review/impact-report';
import { overallStandings } from '@/lib/core/session/overall-standings';
import { personIdsOf } from '@/lib/core/session/players';
import type { Session } from '@/lib/core/session/session';
import { clubById } from '../clubs/find';
import type { Context } from '../context';
import { optional, wholeNumber } from '../inputs';
import { recordsOfEach } from '../people/look-up';
import { listedRatings } from '../ratings/listed-ratings';
import { latestList, listInForce } from '../ratings/published';
import { lackedBy } from '../ratings/ratings-in-force';
import { orNotFound } from '../refusal';
import { service } from '../service';
import { hiddenPeople } from '../visibility/hidden-people';
import { type Viewer, viewerOf } from '../visibility/viewer';
import { sessionNumbered } from './edit-draft';
import { fillImpacts } from './impacts';
import { eventInput, OWN_EVENT, sessionNumber } from './inputs';
import { isLarge, loadEvent, loadLatestRevision, loadRevision, type WholeRevision } from './load-revision';

async function loadNumbered(db: Database, eventId: string, number?: number): Promise<WholeRevision> {
  if (number === undefined) return loadLatestRevision(db, await loadEvent(db, eventId));
  const [revision] = await db
    .select({ id: revisions.id })
    .from(revisions)
    .where(and(eq(revisions.eventId, eventId), eq(revisions.number, number)));
  return loadRevision(db, orNotFound(revision, 'revision').id);
}

/**
 * The session's players who have sat with a hidden player in a session that their list lacked. Their rating has moved by
 * an impact that was withheld, and from which that partner's rating would follow. A stored rating began from the list
 * that was in force when it was finalized, whatever has been published since.
 */
async function partnersOfHidden(
  db: Database,
  viewer: Viewer,
  { event, revision, sessions }: WholeRevision,
  session: Session,
): Promise<Set<string>> {
  if (session.date === null) return new Set();
  // Anybody can be typed into a draft, in a field small enough for an opponent's impact to be as telling as a partner's.
  const earlier =
    revision.finalizedAt === null ? sessions.filter(({ date }) => date && date < (session.date ?? '')) : [];
  if ((await hiddenPeople(db, viewer, personIdsOf(earlier))).size > 0) return new Set(personIdsOf([session]));
  const published = revision.finalizedAt ? lte(lists.publishedAt, revision.finalizedAt) : undefined;
  const list = await latestList(db, and(lt(lists.asOf, session.date), published));
  const partnerships = await queryRows<{ player: string; partner: string }>(
    db,
    sql`with record as materialized ${recordsOfEach(personIdsOf([session]))},
      played as materialized (select s.id from rating_inputs i join sessions s on s.id = i.session_id
        where i.impacted && array(select serial from record) and ${await lackedBy(db, list, event.clubId)}
          and i.date < ${session.date} and s.counting),
      seats as materialized (select seat.* from played, lateral (select id from entries where session_id = played.id offset 0) e,
        lateral (select entry_id, slot, person_id, impact from entry_players where entry_id = e.id offset 0) seat)
      select distinct record.asked as player, partner.person_id as partner
      from record join seats own on own.person_id = record.id and own.impact is not null,
        lateral (select * from entry_players where entry_id = own.entry_id offset 0) partner
      where partner.slot <> own.slot and partner.person_id is not null`,
  );
  const hidden = await hiddenPeople(
    db,
    viewer,
    partnerships.map(({ partner }) => partner),
  );
  return new Set(partnerships.filter(({ partner }) => hidden.has(partner)).map(({ player }) => player));
}

function stampOf({ event, revision }: WholeRevision): ImpactReport['stamp'] {
  if (revision.finalizedAt === null) return 'Draft';
  if (event.withdrawnAt !== null) return 'Withdrawn';
  return revision.id === event.countingRevisionId ? null : 'Replaced';
}

const reportInput = eventInput.extend({
  session: optional(sessionNumber.unwrap()),
  revision: optional(wholeNumber('the revision', 1, 100_000)),
  copy: optional(z.enum(['noticeboard', 'director'])),
});

async function makeReport(
  { db, actor }: Context,
  { clubId, eventId, session: asked, revision, copy }: z.output<typeof reportInput>,
): Promise<ImpactReport> {
  const whole = await loadNumbered(db, eventId, revision);
  const { event, sessions, players } = whole;
  // Results brought in from an earlier system were finalized without impacts.
  const unrated = sessions.every(({ entries }) => entries.every(({ expected }) => expected === null));
  if (whole.revision.finalizedAt === null || unrated) await fillImpacts(db, event, sessions);

  const shown = asked === undefined ? sessions : [sessionNumbered(whole, asked)];
  const ids = personIdsOf(shown);
  const visitor = await viewerOf({ db, actor: VISITOR });
  const fromPublic = await hiddenPeople(db, visitor, ids);
  const director = await viewerOf({ db, actor });
  const fromDirector = await hiddenPeople(db, director, [...fromPublic]);
  const hasPrivate = fromDirector.size < fromPublic.size;
  const directorsCopy = copy === 'director' && hasPrivate;

  const reported: ReportSession[] = [];
  for (const session of shown) {
    const { number, date, boards, unit } = session;
    const list = date === null ? null : await listInForce(db, date);
    const listed = await listedRatings(db, list?.id, personIdsOf([session]));
    const telling = await partnersOfHidden(db, directorsCopy ? director : visitor, whole, session);
    const newcomer = (list?.newcomer ?? FIRST_NEWCOMER_PRIOR).rating;
    const fields = reportFields(session, players, {
      hidden: (id) => (directorsCopy ? fromDirector : fromPublic).has(id),
      unlisted: (id) => listed.get(id)?.status === 'lapsed' || players.get(id)?.name === ERASED_NAME.surname,
      provisional: (id) => listed.get(id)?.status !== 'established',
      safeRating: (id) => (telling.has(id) ? (listed.get(id)?.rating ?? newcomer) : undefined),
    });
    reported.push({
      number,
      date,
      boards,
      unit,
      entries: session.entries.length,
      listDate: list?.asOf ?? null,
      fields,
    });
  }
  return {
    clubName: (await clubById(db, clubId)).name,
    name: whole.revision.name,
    kind: event.kind,
    stamp: stampOf(whole),
    directorsCopy,
    hasPrivate,
    sessionCount: sessions.length,
    sessions: reported,
    standings: shown.length > 1 ? overallStandings(event.kind, sessions, players) : null,
  };
}

/**
 * The rating-impact report of one session or of all. It is made for a noticeboard, and so shows only what a visitor
 * may know, unless the director's copy is asked for. A finalized revision gives the figures stored with it.
 */
export const viewImpactReport = service({
  permission: 'runEvents',
  input: reportInput,
  owned: OWN_EVENT,
  run: (ctx, input) =>
    keptWhileCurrent(
      ctx.db,
      `report ${JSON.stringify([input, ctx.actor])}`,
      () => makeReport(ctx, input),
      ({ sessions }) => isLarge(sessions.flatMap(({ fields }) => fields)),
    ),
});
