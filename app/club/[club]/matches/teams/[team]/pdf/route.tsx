import { respond } from '@/app/_server/respond';
import { pdfResponse } from '@/lib/pdf/pdf-response';
import { SeasonReport } from '@/lib/reports/match/season-report';
import { findClub } from '@/lib/services/clubs/find';
import { viewSeason } from '@/lib/services/matches/season';

export function GET(
  request: Request,
  { params }: { params: Promise<{ club: string; team: string }> },
): Promise<Response> {
  return respond(async (ctx) => {
    const { club: slug, team } = await params;
    const year = new URL(request.url).searchParams.get('season') ?? undefined;
    const { report } = await viewSeason(ctx, { clubId: (await findClub(ctx, { slug })).id, teamId: team, year });
    const title = `${report.team}, ${report.season}`;
    return pdfResponse(request, <SeasonReport {...report} />, { title, fileName: title });
  });
}
