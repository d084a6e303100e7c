import { respond } from '@/app/_server/respond';
import { viewMyStatement } from '@/lib/services/lists/statement';
import { found } from '@/lib/services/refusal';
import { statementPdf } from '../statement-pdf';

export function GET(request: Request): Promise<Response> {
  const month = new URL(request.url).searchParams.get('month') ?? undefined;
  return respond(async (ctx) => statementPdf(request, found(await viewMyStatement(ctx, { month }), 'statement')));
}
