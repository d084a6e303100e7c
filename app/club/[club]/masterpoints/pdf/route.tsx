import { pdfResponse } from '@/app/_server/pdf-response';
import { clubRouteHandler } from '@/app/_server/route-handler';
import { LongLists } from '@/lib/core/long-lists';
import { MasterpointsReport, periodTitle } from '@/lib/reports/masterpoints/masterpoints-report';
import { viewMasterpoints } from '@/lib/services/masterpoints/totals';
import { Refusal } from '@/lib/services/refusal';

export const GET = clubRouteHandler(async ({ ctx, request, club, query }) => {
  const totals = await viewMasterpoints(ctx, { clubId: club.id, from: query.from, to: query.to });
  if (!totals.enabled) throw new Refusal('conflict', 'Masterpoints are switched off for this club.');
  const lists = new LongLists([totals.winners.length], { page: query.part }, 'paper');
  const shown = lists.cut(totals.winners, ({ name }) => name);
  const title = ['Masterpoints', periodTitle(totals), lists.part].filter(Boolean).join(', ');
  return pdfResponse(request, <MasterpointsReport totals={totals} shown={shown} />, {
    title,
    footer: `${club.name}: ${title}`,
  });
});
