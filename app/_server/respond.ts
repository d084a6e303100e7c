import { contentDisposition } from '@/lib/server/content-disposition';
import type { Context } from '@/lib/services/context';
import { isRefusal, type RefusalKind } from '@/lib/services/refusal';
import { signInPath } from './ask';
import { requestContext } from './context';

export const REFUSAL_STATUS: Record<RefusalKind, number> = {
  'signed-out': 401,
  forbidden: 403,
  'not-found': 404,
  invalid: 400,
  conflict: 409,
  busy: 503,
};

/** Runs a route handler that a person reaches by a link. Call services directly with its `ctx`. */
export async function respond(handle: (ctx: Context) => Promise<Response>): Promise<Response> {
  try {
    return await handle(await requestContext());
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (error.kind === 'signed-out')
      return new Response(null, { status: 307, headers: { location: await signInPath() } });
    return new Response(error.message, {
      status: REFUSAL_STATUS[error.kind],
      headers: { 'content-type': 'text/plain; charset=utf-8' },
    });
  }
}

/** A file to save. The name may be anything a user typed. */
export function download(fileName: string, type: string, body: string | Uint8Array | ReadableStream): Response {
  return new Response(body as BodyInit, {
    headers: {
      'content-type': type.startsWith('text/') && !type.includes('charset') ? `${type}; charset=utf-8` : type,
      'content-disposition': contentDisposition('attachment', fileName),
      'cache-control': 'private, no-store',
    },
  });
}
