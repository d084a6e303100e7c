import { respond } from '@/app/_server/respond';
import { pdfResponse } from '@/lib/pdf/pdf-response';
import { ImpactReportView, reportTitle } from '@/lib/reports/impact/impact-report';
import { findClub } from '@/lib/services/clubs/find';
import { viewImpactReport } from '@/lib/services/events/report';

export function GET(
  request: Request,
  { params }: { params: Promise<{ club: string; id: string }> },
): Promise<Response> {
  return respond(async (ctx) => {
    const { club: slug, id: eventId } = await params;
    const { session, revision, copy } = Object.fromEntries(new URL(request.url).searchParams);
    const club = await findClub(ctx, { slug });
    const report = await viewImpactReport(ctx, { clubId: club.id, eventId, session, revision, copy });
    const title = reportTitle(report);
    const footer = `${club.name}: ${title}${report.directorsCopy ? '. Not for the noticeboard' : ''}`;
    return pdfResponse(request, <ImpactReportView report={report} />, { fileName: title, title, footer });
  });
}
