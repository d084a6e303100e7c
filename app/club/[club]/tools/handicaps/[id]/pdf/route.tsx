import { respond } from '@/app/_server/respond';
import { pdfResponse } from '@/lib/pdf/pdf-response';
import { HandicapReport, handicapTitle } from '@/lib/reports/tools/handicap-report';
import { findClub } from '@/lib/services/clubs/find';
import { viewHandicaps } from '@/lib/services/tools/handicaps';

export function GET(
  request: Request,
  { params }: { params: Promise<{ club: string; id: string }> },
): Promise<Response> {
  return respond(async (ctx) => {
    const { club: slug, id: eventId } = await params;
    const query = Object.fromEntries(new URL(request.url).searchParams);
    const results = await viewHandicaps(ctx, { ...query, clubId: (await findClub(ctx, { slug })).id, eventId });
    return pdfResponse(request, <HandicapReport results={results} />, {
      fileName: `${results.show}-${results.date}`,
      title: handicapTitle(results),
      footer: results.directorsCopy ? 'Private: do not pin up' : undefined,
    });
  });
}
