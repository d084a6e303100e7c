import { download, respond } from '@/app/_server/respond';
import { findClub } from '@/lib/services/clubs/find';
import { sessionFile } from '@/lib/services/events/review';

export function GET(
  request: Request,
  { params }: { params: Promise<{ club: string; id: string }> },
): Promise<Response> {
  return respond(async (ctx) => {
    const { club: slug, id: eventId } = await params;
    const club = await findClub(ctx, { slug });
    const session = new URL(request.url).searchParams.get('session') ?? undefined;
    const { name, bytes } = await sessionFile(ctx, { clubId: club.id, eventId, session });
    return download(name, 'application/octet-stream', bytes);
  });
}
