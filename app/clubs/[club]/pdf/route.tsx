import type { ReactElement } from 'react';
import { respond } from '@/app/_server/respond';
import { showDay } from '@/lib/core/display';
import { pdfResponse } from '@/lib/pdf/pdf-response';
import { AttendanceTables } from '@/lib/reports/club/attendance';
import { ImprovedTable, LadderTable } from '@/lib/reports/club/ladder';
import { PartnershipsTable } from '@/lib/reports/club/partnerships';
import { ResultsTable } from '@/lib/reports/club/results';
import { Report } from '@/lib/reports/report';
import type { Context } from '@/lib/services/context';
import { found } from '@/lib/services/refusal';
import { viewAttendance } from '@/lib/services/site/club-attendance';
import { viewLadder, viewMostImproved } from '@/lib/services/site/club-ladder';
import { viewPartnerships } from '@/lib/services/site/club-partnerships';
import type { ClubPeriod } from '@/lib/services/site/club-period';
import { viewClubResults } from '@/lib/services/site/club-results';
import type { ClubQuery } from '../club-page';
import { isSection, SECTIONS, type Section } from '../sections';

const MOST_EVENTS = 1000;

const BODIES: Record<Section, (ctx: Context, query: ClubQuery) => Promise<[ClubPeriod, ReactElement]>> = {
  async results(ctx, query) {
    const results = await viewClubResults(ctx, { ...query, pageSize: MOST_EVENTS });
    const body = (
      <>
        {results.events.pages > 1 && <p>The latest {MOST_EVENTS} events. Choose a shorter period for the rest.</p>}
        <ResultsTable events={results.events.rows} />
      </>
    );
    return [results, body];
  },
  async ladder(ctx, query) {
    const ladder = await viewLadder(ctx, query);
    const body = <LadderTable {...ladder} />;
    return [ladder, body];
  },
  async improved(ctx, query) {
    const improved = await viewMostImproved(ctx, query);
    const body = <ImprovedTable {...improved} />;
    return [improved, body];
  },
  async partnerships(ctx, query) {
    const pairs = await viewPartnerships(ctx, query);
    const body = <PartnershipsTable {...pairs} />;
    return [pairs, body];
  },
  async attendance(ctx, query) {
    const attendance = await viewAttendance(ctx, query);
    const body = <AttendanceTables {...attendance} />;
    return [attendance, body];
  },
};

export function GET(request: Request, { params }: { params: Promise<{ club: string }> }): Promise<Response> {
  return respond(async (ctx) => {
    const { section: asked = 'results', from, to, least } = Object.fromEntries(new URL(request.url).searchParams);
    const section = found(isSection(asked) ? asked : null, 'page');
    const [period, body] = await BODIES[section](ctx, { club: (await params).club, from, to, least });
    const { title } = SECTIONS[section];
    return pdfResponse(
      request,
      <Report from={period.club.name} title={title} details={`${showDay(period.from)} to ${showDay(period.to)}`}>
        {body}
      </Report>,
      { fileName: `${period.club.slug}-${section}`, title: `${title} at ${period.club.name}` },
    );
  });
}
