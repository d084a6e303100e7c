import { respond } from '@/app/_server/respond';
import { pdfResponse } from '@/lib/pdf/pdf-response';
import { ListReport, listTitle } from '@/lib/reports/lists/list-report';
import { listName } from '@/lib/services/lists/list-name';
import { viewPrintedList } from '@/lib/services/lists/printed-list';

export function GET(request: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  const { region, club, part } = Object.fromEntries(new URL(request.url).searchParams);
  return respond(async (ctx) => {
    const printed = await viewPrintedList(ctx, { listId: (await params).id, region, club, part });
    const suffix = printed.parts > 1 ? `, part ${printed.part}` : '';
    return pdfResponse(request, <ListReport printed={printed} />, {
      fileName: `${listTitle(printed)} ${printed.list.asOf}${suffix}`,
      title: `${listTitle(printed)}: ${listName(printed.list)}${suffix}`,
    });
  });
}
