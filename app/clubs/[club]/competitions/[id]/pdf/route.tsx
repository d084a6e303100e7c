import { respond } from '@/app/_server/respond';
import { pdfResponse } from '@/lib/pdf/pdf-response';
import { StandingsReport } from '@/lib/reports/tools/standings-report';
import { findClub } from '@/lib/services/clubs/find';
import { viewStandings } from '@/lib/services/tools/standings';

export function GET(
  request: Request,
  { params }: { params: Promise<{ club: string; id: string }> },
): Promise<Response> {
  return respond(async (ctx) => {
    const { club: slug, id: competitionId } = await params;
    const standings = await viewStandings(ctx, { clubId: (await findClub(ctx, { slug })).id, competitionId });
    const title = standings.competition.name;
    return pdfResponse(request, <StandingsReport standings={standings} />, { fileName: title, title });
  });
}
