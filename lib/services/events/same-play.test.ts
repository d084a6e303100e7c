import { readFileSync } from 'node:fs';
import { sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { queryValues } from '@/db/database';
import { newEntry, newSession } from '@/lib/core/session/session';
import {
  asTyped,
  fileOf,
  NAMES,
  numberOf,
  OTHER_PERCENTS,
  openDesk,
  PERCENTS,
  pairsFile,
  usebioFile,
} from '@/test/events-club';
import { linkComputer } from '@/test/exchange';
import { describeWithSharedData, sharedData } from '@/test/shared-data';
import { sendResults } from '../api/send-results';
import type { Context } from '../context';
import { dismissDouble, findDoubles, viewDoubles } from '../rechecks/doubles';
import { reopenOnNewReading, rereadUploads, viewRereadings } from '../rechecks/reread';
import { correctBoard } from '../travellers/correct-board';
import { finalizeEvent } from './finalize';
import { discardDraft, reopenEvent } from './reopen';
import { answerSamePlay, previewReplacement, replaceableSessions, replaceEarlier } from './replace';
import { removeEntry, saveSession } from './review/entries';
import { rateTwin, viewUnratedTwins } from './review/unrated-twins';
import { storeFinalizedEvents } from './store-finalized';
import { putBackEvent, withdrawEvent } from './withdraw';

const ratedBoards = ({ db }: Context) =>
  queryValues(
    db,
    sql`select boards from sessions s where counting and exists (select from entries where session_id = s.id and rated)`,
  );

describe('the same players on the same day', () => {
  it('are asked about whatever the format, by the API too, until the director answers', async () => {
    const { ctx, clubId, look, finalized } = await openDesk();
    await finalized(pairsFile());
    const sent = await sendResults(ctx, { clubId, file: usebioFile({}, { percents: OTHER_PERCENTS }), finalize: true });
    expect(sent).toMatchObject({ state: 'draft', findings: [{ code: 'same-play' }] });
    const event = { clubId, eventId: sent.accepted ? sent.eventId : '' };
    await expect(finalizeEvent(ctx, event)).rejects.toThrow(/also in Monday pairs of 4 May 2026/);
    await answerSamePlay(ctx, { ...event, answer: 'unrated' });
    expect((await look(event)).codes).toEqual(['session-unrated']);
    await finalizeEvent(ctx, event);
    expect(await ratedBoards(ctx)).toEqual([24]);
  });

  it('can be rated in the twin once the rated copy is withdrawn, and never in both', async () => {
    const { ctx, look, drop, finalized } = await openDesk();
    const first = await finalized(pairsFile());
    const twin = { ...(await drop(pairsFile({ percents: OTHER_PERCENTS }))), session: 1 };
    await answerSamePlay(ctx, { ...twin, answer: 'unrated' });
    await finalizeEvent(ctx, twin);
    expect((await look(twin)).ratedNowhere).toEqual([]);
    await expect(rateTwin(ctx, twin)).rejects.toThrow(/has changed/);
    expect(await viewUnratedTwins(ctx, twin)).toEqual([]);
    await reopenEvent(ctx, { ...first, reason: 'A score' });
    expect(await viewUnratedTwins(ctx, first)).toEqual([expect.stringMatching(/ at Larkfield/)]);

    await withdrawEvent(ctx, { ...first, reason: 'By mistake' });
    expect((await look(twin)).ratedNowhere).toEqual([1]);
    await reopenEvent(ctx, { ...twin, reason: 'A name' });
    await expect(rateTwin(ctx, twin)).rejects.toThrow(/has changed/);
    await discardDraft(ctx, twin);
    await rateTwin(ctx, twin);
    expect(await look(twin)).toMatchObject({ state: 'finalized', ratedNowhere: [] });
    await expect(putBackEvent(ctx, first)).rejects.toThrow(/already count as/);
    expect(await ratedBoards(ctx)).toEqual([24]);
  });

  it('go in twice when the files say afternoon and evening, and reach the centre so', async () => {
    const { system: centre, clubId } = await openDesk();
    const { club, localId, exchange } = await linkComputer(centre, clubId);
    for (const [name, percents] of [
      ['afternoon', PERCENTS],
      ['evening', OTHER_PERCENTS],
    ] as const) {
      const file = pairsFile({ name: `2026-05-04 ${name}.csv`, percents });
      expect(await sendResults(club, { clubId: localId, file, boards: 24 })).toMatchObject({ accepted: true });
    }
    for (const eventId of await queryValues(club.db, sql`select id from events`))
      await finalizeEvent(club, { clubId: localId, eventId });
    expect(await exchange()).toMatch(/2 new events/);
  });

  it('count at only one of two clubs that finalize at once, and neither sees the other’s draft', async () => {
    const one = await openDesk();
    const other = await openDesk({ system: one.system, members: null });
    const [ours, theirs] = [
      await one.drop(pairsFile()),
      await other.drop(usebioFile({}, { percents: OTHER_PERCENTS })),
    ];
    expect((await other.look(theirs)).codes).not.toContain('same-play');
    await expect(previewReplacement(other.ctx, { ...theirs, earlierEventId: ours.eventId })).rejects.toMatchObject({
      kind: 'not-found',
    });
    const outcomes = await Promise.allSettled([finalizeEvent(one.ctx, ours), finalizeEvent(other.ctx, theirs)]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect(outcomes.find((each) => each.status === 'rejected')?.reason.message).toMatch(/4 May 2026 at Larkfield/);
  });

  it('are found at another club among a whole nation’s sessions of the day', async () => {
    const one = await openDesk();
    const other = await openDesk({ system: one.system });
    await one.finalized(pairsFile());
    const entries = () => [55, 45].map((total, at) => newEntry({ number: `${at}`, total, publishedPercent: total }));
    const crowd = Array.from({ length: 55 }, () => ({
      ...{ clubId: one.clubId, kind: 'pairs', name: 'Pairs' },
      sessions: [newSession({ date: '2026-05-04', boards: 24, unit: 'percent', entries: entries() })],
    }));
    await storeFinalizedEvents(one.system, crowd, { impacts: false });
    const { codes } = await other.look(await other.drop(pairsFile({ percents: OTHER_PERCENTS })));
    expect(codes).toEqual(['same-play']);
  });

  it('stop a withdrawn event from coming back, unless it is said to be different', async () => {
    const { ctx, finalized, look } = await openDesk();
    const first = await finalized(pairsFile());
    await withdrawEvent(ctx, { ...first, reason: 'By mistake' });
    await finalized(pairsFile({ percents: OTHER_PERCENTS }));
    expect((await look(first)).rivals).toHaveLength(1);
    await expect(putBackEvent(ctx, first)).rejects.toThrow(/already count as/);
    await putBackEvent(ctx, { ...first, different: true });
    expect(await ratedBoards(ctx)).toEqual([24, 24]);
  });

  it('are listed for the centre where they are stored already', async () => {
    const { ctx, system, drop, finalized } = await openDesk();
    await finalized(pairsFile());
    const second = await drop(pairsFile({ percents: OTHER_PERCENTS }));
    await system.db.execute(sql`update sessions set stands_alone = true`);
    await finalizeEvent(ctx, second);
    await findDoubles(system);
    const { doubles } = await viewDoubles(system, {});
    expect(doubles).toMatchObject([{ date: '2026-05-04', verdict: 'unsure' }]);
    const [sessionId = '', otherSessionId = ''] = doubles[0]?.sessions.map(({ id }) => id) ?? [];
    await dismissDouble(system, { sessionId, otherSessionId });
    expect(await viewDoubles(system, {})).toEqual({ doubles: [], total: 0 });
  });
});

/** Two tables, whose North-South scores are given board by board. The percentages follow from them. */
function travellersFile(scores: [number, number][], eventFacts = '') {
  const player = (index: number) =>
    `<PLAYER><PLAYER_NAME>${NAMES[index]}</PLAYER_NAME><NATIONAL_ID_NUMBER>${numberOf(index)}</NATIONAL_ID_NUMBER></PLAYER>`;
  const won = (100 * scores.filter(([one, other]) => one > other).length) / scores.length;
  const pairs = [won, 100 - won, 100 - won, won].map(
    (percent, pair) =>
      `<PAIR><PAIR_NUMBER>${pair + 1}</PAIR_NUMBER><PERCENTAGE>${percent}</PERCENTAGE>${player(2 * pair)}${player(2 * pair + 1)}</PAIR>`,
  );
  const line = (score: number, table: number) =>
    `<TRAVELLER_LINE><NS_PAIR_NUMBER>${2 * table + 1}</NS_PAIR_NUMBER><EW_PAIR_NUMBER>${2 * table + 2}</EW_PAIR_NUMBER><SCORE>${score}</SCORE></TRAVELLER_LINE>`;
  const boards = scores.map(
    (tables, index) => `<BOARD><BOARD_NUMBER>${index + 1}</BOARD_NUMBER>${tables.map(line).join('')}</BOARD>`,
  );
  const event = `<DATE>04/05/2026</DATE><WINNER_TYPE>1</WINNER_TYPE>${eventFacts}<PARTICIPANTS>${pairs.join('')}</PARTICIPANTS>${boards.join('')}`;
  return fileOf('results.xml', `<USEBIO Version="1.2"><EVENT EVENT_TYPE="MP_PAIRS">${event}</EVENT></USEBIO>`);
}
const SCORES = Array.from({ length: 10 }, (_, index): [number, number] => (index < 5 ? [140, 110] : [110, 140]));

/** Takes off the marks that release 9329014 did not make. */
const asLastRelease = async ({ db }: Context) => {
  await db.execute(sql`update sessions set read_with = 0`);
  await db.execute(sql`update entries set score_typed = false`);
};

describe.each([false, true])('replacing results (stored by the last release: %s)', (old) => {
  it('keeps every kind of change, does what it showed, and keeps them the second time too', async () => {
    const { ctx, system, drop, look, change, idOf } = await openDesk();
    const seven = PERCENTS.slice(0, 7);
    const first = await drop(pairsFile({ percents: seven, seats: { 8: 0 } }), { boards: 27 });
    const [ben, alma, mary] = [await idOf(15), await idOf(14), await idOf(8)];
    await change(first, 0, () => ({ percent: 60 }));
    await change(first, 1, ({ players }) => ({ players: [...players, { personId: ben, standIn: 'substitute' }] }));
    await change(first, 2, () => ({ masterpoints: { green: 0.4 } }));
    await change(first, 3, () => ({ rated: false, reason: 'Left early' }));
    await change(first, 4, ({ players }) => ({ players: players.with(0, { personId: mary, slot: 1 }) }));
    await removeEntry(ctx, { ...first, entryId: (await look(first)).entry(6).id });
    const entries = [
      ...(await look(first)).session.entries.map(asTyped),
      { number: '9', percent: 41, players: [{ personId: alma }] },
    ];
    await saveSession(ctx, {
      ...first,
      session: 1,
      kind: 'pairs',
      name: 'Cup',
      date: '2026-05-04',
      boards: 27,
      entries,
    });
    await finalizeEvent(ctx, first);
    if (old) await asLastRelease(system);

    for (const percent of [47, 49]) {
      const second = await drop(
        pairsFile({ name: 'again.csv', percents: seven.with(5, percent), seats: { 8: 0 } }),
        {},
      );
      const input = { ...second, earlierEventId: first.eventId };
      const preview = await previewReplacement(ctx, input);
      expect(preview).toMatchObject({
        conflicts: [],
        details: [],
        differences: [{ number: '6', after: { score: `${percent}.00%` } }],
      });
      await replaceEarlier(ctx, { ...input, seen: preview.seen });
      const { session, entry, name } = await look(first);
      expect([name, session.date, session.boards, session.guesses]).toEqual(['Cup', '2026-05-04', 27, {}]);
      expect(session.entries.map((each) => each.percent)).toEqual([60, 57.25, 54, 51.75, 48.25, percent, 41]);
      expect(entry(1).players[2]).toMatchObject({ personId: ben, standIn: 'substitute' });
      expect(entry(2).players.map(({ awards }) => awards.green)).toEqual([40, 40]);
      expect([entry(3).exemptionReason, entry(4).players[0]?.personId]).toEqual(['Left early', mary]);
      await finalizeEvent(ctx, first);
    }
    expect(await ratedBoards(ctx)).toEqual([27]);
  });

  it('asks where the new file changes the same thing', async () => {
    const { ctx, system, drop, look, change, idOf } = await openDesk();
    const first = await drop(pairsFile({ percents: PERCENTS.slice(0, 7) }));
    const ben = await idOf(15);
    await change(first, 0, () => ({ percent: 60 }));
    await change(first, 1, ({ players }) => ({ players: players.with(0, { personId: ben, slot: 1 }) }));
    if (old) await asLastRelease(system);
    const second = await drop(pairsFile({ percents: PERCENTS.slice(0, 7).with(0, 63), seats: { 2: numberOf(14) } }));
    const input = { ...second, earlierEventId: first.eventId };
    expect((await previewReplacement(ctx, input)).conflicts).toEqual([
      { what: 'Pair 1, score', mine: '60.00%', file: '63.00%' },
      { what: 'Pair 2, a player', mine: 'Ben Sloe', file: 'Alma Rowan' },
    ]);
    await expect(replaceEarlier(ctx, input)).rejects.toThrow(/you had 60.00%, and the new file has 63.00%/);
    await expect(replaceEarlier(ctx, { ...input, choice: ['file', 'mine'], seen: 'stale' })).rejects.toThrow(
      /changed since/,
    );
    await replaceEarlier(ctx, { ...input, choice: ['file', 'mine'] });
    const { entry, names } = await look(first);
    expect([entry(0).percent, names[2]]).toEqual([63, 'Ben Sloe']);
  });

  it('scores a corrected board together with the new file’s own corrections', async () => {
    const { ctx, system, finalized, drop, look } = await openDesk();
    const first = await finalized(travellersFile(SCORES), {});
    await correctBoard(ctx, { ...first, traveller: 6, line: 1, type: 'score', score: 170 });
    await finalizeEvent(ctx, first);
    if (old) await asLastRelease(system);
    const clashing = { ...(await drop(travellersFile(SCORES.with(5, [50, 140])), {})), earlierEventId: first.eventId };
    expect((await previewReplacement(ctx, clashing)).conflicts).toEqual([
      { what: 'Board 6, where 1 played 2', mine: '170 to North-South', file: '50 to North-South' },
    ]);
    await replaceEarlier(ctx, {
      ...(await drop(travellersFile(SCORES.with(9, [420, 140])), {})),
      earlierEventId: first.eventId,
    });
    expect((await look(first)).session.entries.map(({ percent }) => percent)).toEqual([70, 30, 30, 70]);
  });
});

it('lets a director say by hand that one finalized event replaces another', async () => {
  const { ctx, finalized, look } = await openDesk();
  const first = await finalized(pairsFile());
  const second = await finalized(pairsFile({ name: '2026-05-11.csv', percents: OTHER_PERCENTS }));
  expect(await replaceableSessions(ctx, second)).toMatchObject([{ eventId: first.eventId }]);
  await replaceEarlier(ctx, { ...second, earlierEventId: first.eventId });
  await finalizeEvent(ctx, first);
  const { session, entry } = await look(first);
  expect([session.date, entry(0).percent, (await look(second)).state]).toEqual(['2026-05-11', 44, 'withdrawn']);
});

it('shows the centre what is now read differently, and reopens it with the director’s changes', async () => {
  const { ctx, system, drop, finalized, look, change } = await openDesk();
  await finalized(pairsFile({ name: '2026-05-11.csv' }));
  const supervised = await drop(travellersFile(SCORES, '<P2P_CHARGE_RATE>11</P2P_CHARGE_RATE>'), {});
  await system.db.execute(sql`update entries set rated = true, exempted_by = null, exemption_reason = null`);
  await change(supervised, 0, () => ({ masterpoints: { green: 0.4 } }));
  await finalizeEvent(ctx, supervised);
  await asLastRelease(system);
  expect(await viewRereadings(system, { page: 1 })).toMatchObject({ rows: [], unread: 2 });
  await rereadUploads(system, {});
  await rereadUploads(system, {});
  expect(await viewRereadings(system, { page: 1 })).toMatchObject({
    unread: 0,
    rows: [{ eventId: supervised.eventId, changes: { exclusions: 4, percents: 0 } }],
  });
  await reopenOnNewReading(system, supervised);
  expect(await ratedBoards(ctx)).toHaveLength(2);
  expect((await look(supervised)).entry(0)).toMatchObject({
    rated: false,
    players: [{ awards: { green: 40 } }, { awards: { green: 40 } }],
  });
  await finalizeEvent(ctx, supervised);
  expect([await ratedBoards(ctx), (await viewRereadings(system, { page: 1 })).rows]).toEqual([[24], []]);
});

describeWithSharedData('files that are the same play', () => {
  const file = (path: string) => ({
    name: path.split('/').at(-1) ?? '',
    bytes: new Uint8Array(readFileSync(sharedData(path))),
  });
  async function open(members: string) {
    const desk = await openDesk({ members: file(members) });
    for (const ctx of [desk.system, desk.ctx]) ctx.setNow('2027-01-15T12:00:00Z');
    return desk;
  }

  it.each([
    ['awkward/small-club-first.xml', 'awkward/small-club-corrected.xml'],
    ['awkward/2026-06-23 before the last round.csv', 'cards/mercercrest/2026-06-23.csv'],
    ['cards/mercercrest/2026-07-07.csv', 'awkward/2026-07-07 corrected.csv'],
  ])('%s and %s are one event', async (one, other) => {
    const { ctx, finalized, drop } = await open('awkward/members.csv');
    const first = await finalized(file(one));
    const second = await drop(file(other));
    await expect(finalizeEvent(ctx, second)).rejects.toThrow(/correction|same play/);
    await replaceEarlier(ctx, { ...second, earlierEventId: first.eventId });
    await finalizeEvent(ctx, first);
    expect(await ratedBoards(ctx)).toHaveLength(1);
  });

  it.each(['02', '10'])('two sessions and their overall, under charge code %s, are 20 boards', async (code) => {
    const { ctx, finalized, look } = await open('awkward/members.csv');
    for (const number of [1, 2]) await finalized(file(`awkward/overall-session${number}.xml`), {});
    const overall = await finalized(
      fileOf('cup.xml', readFileSync(sharedData('awkward/overall.xml'), 'utf8').replace('>02<', `>${code}<`)),
      {},
    );
    expect(await ratedBoards(ctx)).toEqual([10, 10]);
    expect((await look(overall)).ratedNowhere).toEqual([]);
  });

  it('the same teams a week apart are two events', async () => {
    const { ctx, finalized } = await open('awkward/members.csv');
    for (const day of ['06', '13']) await finalized(file(`awkward/2026-10-${day} VPs 4 rounds of 7.csv`), {});
    expect(await ratedBoards(ctx)).toHaveLength(2);
  });
});
