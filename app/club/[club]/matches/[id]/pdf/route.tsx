import { respond } from '@/app/_server/respond';
import { pdfResponse } from '@/lib/pdf/pdf-response';
import { MatchReport } from '@/lib/reports/match/match-report';
import { findClub } from '@/lib/services/clubs/find';
import { viewMatch } from '@/lib/services/matches/view';

export function GET(
  request: Request,
  { params }: { params: Promise<{ club: string; id: string }> },
): Promise<Response> {
  return respond(async (ctx) => {
    const { club: slug, id } = await params;
    const { report } = await viewMatch(ctx, { clubId: (await findClub(ctx, { slug })).id, matchId: id });
    return pdfResponse(request, <MatchReport {...report} />, {
      title: report.title,
      fileName: `${report.analysis.date} ${report.title}`,
    });
  });
}
