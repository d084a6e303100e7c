import { respond } from '@/app/_server/respond';
import { statementPdf } from '@/app/me/statement/statement-pdf';
import { viewStatement } from '@/lib/services/lists/statement';

export function GET(request: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  const month = new URL(request.url).searchParams.get('month') ?? undefined;
  return respond(async (ctx) =>
    statementPdf(request, await viewStatement(ctx, { personId: (await params).id, month })),
  );
}
