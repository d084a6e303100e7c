import { download, respond } from '@/app/_server/respond';
import { findClub } from '@/lib/services/clubs/find';
import { saveResults } from '@/lib/services/exchange/club/send-results';

export function GET(_: Request, { params }: { params: Promise<{ club: string }> }): Promise<Response> {
  return respond(async (ctx) => {
    const { name, text } = await saveResults(ctx, { clubId: (await findClub(ctx, { slug: (await params).club })).id });
    return download(name, 'application/json', text);
  });
}
