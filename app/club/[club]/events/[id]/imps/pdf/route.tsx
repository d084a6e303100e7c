import { respond } from '@/app/_server/respond';
import { pdfResponse } from '@/lib/pdf/pdf-response';
import { ImpReport } from '@/lib/reports/travellers/imp-report';
import { sessionTitle } from '@/lib/reports/travellers/result-cells';
import { findClub } from '@/lib/services/clubs/find';
import { Refusal } from '@/lib/services/refusal';
import { viewBoards } from '@/lib/services/travellers/view';
import { STAMPS } from '../../../_parts/open-boards';

export function GET(
  request: Request,
  { params }: { params: Promise<{ club: string; id: string }> },
): Promise<Response> {
  return respond(async (ctx) => {
    const { club: slug, id: eventId } = await params;
    const { session, datum } = Object.fromEntries(new URL(request.url).searchParams);
    const club = await findClub(ctx, { slug });
    const boards = await viewBoards(ctx, { clubId: club.id, eventId, session });
    if (boards.scoring.kind !== 'pairs' || boards.travellers.length === 0) {
      throw new Refusal('not-found', 'Only a pairs session with travellers has an IMP analysis.');
    }
    const title = `IMP analysis, ${sessionTitle(boards)}`;
    const report = <ImpReport session={boards} roundDatum={datum === 'rounded'} stamp={STAMPS[boards.state]} />;
    return pdfResponse(request, report, { fileName: title, title, footer: `${club.name}: ${title}` });
  });
}
