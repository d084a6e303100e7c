import { download, respond } from '@/app/_server/respond';
import { findClub } from '@/lib/services/clubs/find';
import { exportEvent } from '@/lib/services/events/export';

export function GET(
  request: Request,
  { params }: { params: Promise<{ club: string; id: string }> },
): Promise<Response> {
  return respond(async (ctx) => {
    const { club: slug, id: eventId } = await params;
    const { format, session } = Object.fromEntries(new URL(request.url).searchParams);
    const club = await findClub(ctx, { slug });
    const { name, type, text } = await exportEvent(ctx, {
      clubId: club.id,
      eventId,
      session,
      format: format as 'usebio',
    });
    return download(name, type, text);
  });
}
