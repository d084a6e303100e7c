import { respond } from '@/app/_server/respond';
import { pdfResponse } from '@/lib/pdf/pdf-response';
import { MatchReport } from '@/lib/reports/match/match-report';
import { viewSharedMatch } from '@/lib/services/matches/view';

export function GET(request: Request, { params }: { params: Promise<{ token: string }> }): Promise<Response> {
  return respond(async (ctx) => {
    const report = await viewSharedMatch(ctx, await params);
    const response = await pdfResponse(request, <MatchReport {...report} />, {
      title: report.title,
      fileName: `${report.analysis.date} ${report.title}`,
    });
    response.headers.set('x-robots-tag', 'noindex');
    return response;
  });
}
