import { eq, sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { listRatings, lists } from '@/db/schema/lists';
import { people } from '@/db/schema/people';
import type { ImpactReport } from '@/lib/core/review/impact-report';
import { numberOf, OTHER_PERCENTS, openDesk, pairsFile, THIRD_PERCENTS } from '@/test/events-club';
import { runMonthEnd } from '../month-end/month-end';
import { viewImpactReport } from './report';

const entriesOf = (report: ImpactReport) => report.sessions[0]?.fields[0]?.entries ?? [];
const playerIn = (report: ImpactReport, name: string) =>
  entriesOf(report)
    .flatMap(({ players }) => players)
    .find((player) => player.name === name);

/** Every figure of a report, to six places. */
const figures = (report: ImpactReport) =>
  entriesOf(report).flatMap(({ expected, players }) =>
    [expected, ...players.flatMap(({ rating, impact }) => [rating, impact])].map((figure) => figure?.toFixed(6)),
  );

/** A club with a list for May, on which Susan Ash's line is as given. */
async function clubWithSusan(line: Partial<typeof listRatings.$inferInsert>, visibility: 'private' | 'public') {
  const desk = await openDesk();
  await desk.finalized(pairsFile());
  await runMonthEnd(desk.system, { publish: true });
  const susan = await desk.idOf(0);
  await desk.ctx.db.update(listRatings).set({ status: 'established', rating: sql`round(rating::numeric)` });
  await desk.ctx.db.update(listRatings).set(line).where(eq(listRatings.personId, susan));
  await desk.ctx.db.update(people).set({ visibility }).where(eq(people.id, susan));
  return desk;
}

const june = pairsFile({ name: '2026-06-01.csv', percents: OTHER_PERCENTS });

describe('the impact report', () => {
  it("prints provisional figures in a new federation, so that it isn't a page of dashes", async () => {
    const { ctx, drop } = await openDesk();
    const report = await viewImpactReport(ctx, await drop(pairsFile()));
    expect(playerIn(report, 'Susan Ash')).toMatchObject({
      provisional: true,
      rating: expect.any(Number),
      impact: expect.any(Number),
    });
    expect(report).toMatchObject({ hasPrivate: false, sessions: [{ listDate: null }] });
  });

  it('expects of each pair the field’s mean plus its lead in rating', async () => {
    const { ctx, finalized } = await clubWithSusan({ rating: 66 }, 'public');
    const entries = entriesOf(await viewImpactReport(ctx, await finalized(june)));
    const strengths = entries.map(({ players }) => ((players[0]?.rating ?? 0) + (players[1]?.rating ?? 0)) / 2);
    const mean = strengths.reduce((sum, each) => sum + each) / strengths.length;
    expect(entries.map(({ expected }) => expected)).toEqual(
      strengths.map((each) => expect.closeTo(50 + each - mean, 6)),
    );
  });

  it('for the noticeboard is the same whatever a private rating is, that evening and the next', async () => {
    const boards = [];
    for (const rating of [38, 66]) {
      const { ctx, finalized } = await clubWithSusan({ rating }, 'private');
      const event = await finalized(june);
      const report = await viewImpactReport(ctx, event);
      expect(playerIn(report, 'Susan Ash')).toMatchObject({ rating: null, impact: null });
      expect(playerIn(await viewImpactReport(ctx, { ...event, copy: 'director' }), 'Susan Ash')?.rating).toBeCloseTo(
        rating,
        0,
      );
      // Her partner's impact was withheld, so his rating a week later mustn't show it.
      const later = pairsFile({ name: '2026-06-08.csv', percents: THIRD_PERCENTS, seats: { 0: numberOf(30) } });
      boards.push([
        figures(report),
        playerIn(await viewImpactReport(ctx, await finalized(later)), 'Tom Birch')?.rating,
      ]);
    }
    expect(boards[0]).toEqual(boards[1]);
  });

  it.each(['before', 'after'])('hides that impact still, if June’s list came %s the two sessions', async (when) => {
    const shown = [];
    for (const rating of [38, 66]) {
      const { ctx, system, finalized, idOf } = await clubWithSusan({ rating }, 'private');
      const publishJune = async (now: string) => {
        for (const each of [system, ctx]) each.clock = () => new Date(now);
        expect((await runMonthEnd(system, { publish: true })).published).toHaveLength(1);
      };
      if (when === 'before') await publishJune('2026-07-03T12:00:00Z');
      await ctx.db
        .update(listRatings)
        .set({ rating })
        .where(eq(listRatings.personId, await idOf(0)));
      for (const each of [system, ctx]) each.clock = () => new Date('2026-07-04T12:00:00Z');
      await finalized(june);
      const july = pairsFile({ name: '2026-07-02.csv', percents: THIRD_PERCENTS, seats: { 0: numberOf(30) } });
      const event = await finalized(july);
      if (when === 'after') await publishJune('2026-07-05T12:00:00Z');
      shown.push(playerIn(await viewImpactReport(ctx, event), 'Tom Birch')?.rating);
    }
    expect(shown).toEqual([expect.any(Number), shown[0]]);
  });

  it('starts a newcomer near a public partner’s rating, but never near a private one', async () => {
    const { ctx, drop, idOf } = await clubWithSusan({ rating: 66 }, 'public');
    const [susan, tom] = [await idOf(0), await idOf(1)];
    await ctx.db.delete(listRatings).where(eq(listRatings.personId, tom));
    await ctx.db.update(lists).set({ newcomer: { rating: 48, sd: 5, partnerPull: 0.5 } });
    const draft = await drop(june);
    const tomsRating = async () => playerIn(await viewImpactReport(ctx, draft), 'Tom Birch')?.rating;
    expect(await tomsRating()).toBe(57);
    await ctx.db.update(people).set({ visibility: 'private' }).where(eq(people.id, susan));
    expect(await tomsRating()).toBe(48);
  });

  it('carries no private rating into the later sessions of a draft', async () => {
    const { ctx, drop, idOf } = await clubWithSusan({ rating: 50 }, 'private');
    const draft = await drop(june);
    const later = pairsFile({ name: '2026-06-08.csv', percents: THIRD_PERCENTS, seats: { 0: numberOf(30) } });
    await drop(later, { boards: 24, eventId: draft.eventId });
    const second = [];
    for (const rating of [38, 66]) {
      await ctx.db
        .update(listRatings)
        .set({ rating })
        .where(eq(listRatings.personId, await idOf(0)));
      second.push(figures(await viewImpactReport(ctx, { ...draft, session: 2 })));
    }
    expect(second[0]).toEqual(second[1]);
    expect(second[0]?.filter(Boolean).length).toBeGreaterThan(30);
  });

  it("leaves off a lapsed player's rating and impact, and keeps their partner's", async () => {
    const { ctx, finalized } = await clubWithSusan({ status: 'lapsed' }, 'public');
    const report = await viewImpactReport(ctx, { ...(await finalized(june)), copy: 'director' });
    expect(playerIn(report, 'Susan Ash')).toMatchObject({ rating: null, impact: null });
    expect(playerIn(report, 'Tom Birch')).toMatchObject({ impact: expect.any(Number), provisional: false });
    expect(report.sessions[0]?.fields.map(({ approximate }) => approximate)).not.toContain(true);
  });
});
