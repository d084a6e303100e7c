import { respond } from '@/app/_server/respond';
import { unsubscribe } from '@/lib/services/mail/choices';

interface Route {
  params: Promise<{ token: string }>;
}

/** RFC 8058: what a mail program calls when its own Unsubscribe button is pressed. */
export function POST(_request: Request, { params }: Route): Promise<Response> {
  return respond(async (ctx) => {
    await unsubscribe(ctx, await params);
    return new Response('The emails have stopped.');
  });
}

/** An older mail program opens the address instead. */
export async function GET(_request: Request, { params }: Route): Promise<Response> {
  const location = `/unsubscribe/${encodeURIComponent((await params).token)}`;
  return new Response(null, { status: 303, headers: { location } });
}
