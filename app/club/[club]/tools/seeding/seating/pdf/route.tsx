import { respond } from '@/app/_server/respond';
import { pdfResponse } from '@/lib/pdf/pdf-response';
import { SeatingReport } from '@/lib/reports/tools/seating-report';
import { findClub } from '@/lib/services/clubs/find';
import { viewSeating } from '@/lib/services/tools/seating';

export function GET(request: Request, { params }: { params: Promise<{ club: string }> }): Promise<Response> {
  return respond(async (ctx) => {
    const club = await findClub(ctx, { slug: (await params).club });
    const plan = await viewSeating(ctx, { ...Object.fromEntries(new URL(request.url).searchParams), clubId: club.id });
    return pdfResponse(request, <SeatingReport plan={plan} />, {
      fileName: `seating-${plan.date}`,
      title: 'Where to sit',
    });
  });
}
