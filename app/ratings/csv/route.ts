import { Readable } from 'node:stream';
import { download, respond } from '@/app/_server/respond';
import { ratingsCsv } from '@/lib/services/site/ratings-csv';

export function GET(request: Request): Promise<Response> {
  const { q, club, sort, order } = Object.fromEntries(new URL(request.url).searchParams);
  return respond(async (ctx) => {
    const bytes = Readable.from(ratingsCsv(ctx, { q, club, sort, order }), { objectMode: false });
    return download('ratings.csv', 'text/csv', Readable.toWeb(bytes) as ReadableStream);
  });
}
