import { respond } from '@/app/_server/respond';
import { pdfResponse } from '@/lib/pdf/pdf-response';
import { MasterpointsReport, periodTitle } from '@/lib/reports/masterpoints/masterpoints-report';
import { findClub } from '@/lib/services/clubs/find';
import { viewMasterpoints } from '@/lib/services/masterpoints/totals';
import { Refusal } from '@/lib/services/refusal';

export function GET(request: Request, { params }: { params: Promise<{ club: string }> }): Promise<Response> {
  return respond(async (ctx) => {
    const { from, to } = Object.fromEntries(new URL(request.url).searchParams);
    const club = await findClub(ctx, { slug: (await params).club });
    const totals = await viewMasterpoints(ctx, { clubId: club.id, from, to });
    if (!totals.enabled) throw new Refusal('conflict', 'Masterpoints are switched off for this club.');
    const title = `Masterpoints, ${periodTitle(totals)}`;
    return pdfResponse(request, <MasterpointsReport totals={totals} />, {
      fileName: title,
      title,
      footer: `${club.name}: ${title}`,
    });
  });
}
