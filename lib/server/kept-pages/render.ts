import { AsyncLocalStorage } from 'node:async_hooks';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, request } from 'node:http';
import type { Socket } from 'node:net';
import { duplexPair } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { omit } from 'es-toolkit';
import { sharedPage } from '@/lib/http/shared-page';

export interface RenderedPage {
  status: number;
  headers: Record<string, string>;
  html: string;
}

/** next.config.js names it, so that a page's title is in its head and needs no script to put it there. */
const USER_AGENT = 'Overtrick';

/** These are of one connection or one render. */
const NOT_SHARED = ['connection', 'content-length', 'date', 'etag', 'keep-alive', 'link', 'transfer-encoding'];

/**
 * Renders an address as any visitor sees it, or gives null if it is no page. The request is the host's own, and has only
 * the address of the visitor's. So nothing that is one person's, such as a cookie, can shape a page that others get.
 */
export async function renderPage(handle: RequestListener, url: string): Promise<RenderedPage | null> {
  const [near, far] = duplexPair();
  // Bound, so that what the page reads is noted for the caller.
  createServer(AsyncLocalStorage.bind(handle)).emit('connection', far);
  // Next drops the connection if a page fails half way.
  far.once('close', () => near.push(null));
  try {
    const headers = { host: 'localhost', 'user-agent': USER_AGENT };
    const asked = request({ path: url, headers, createConnection: () => near as Socket }).end();
    const [answer] = (await once(asked, 'response')) as [IncomingMessage];
    const isPage = answer.headers['content-type']?.startsWith('text/html') && !answer.headers['set-cookie'];
    return isPage ? await fitToShare(answer) : null;
  } finally {
    near.destroy();
    far.destroy();
  }
}

async function fitToShare(answer: IncomingMessage): Promise<RenderedPage> {
  const headers = omit(answer.headers as Record<string, string>, NOT_SHARED) as Record<string, string>;
  const policy = headers['content-security-policy'] ?? '';
  const [source, nonce] = / 'nonce-([^']+)'/.exec(policy) ?? [];
  if (!source || !nonce) throw new Error('A page was rendered without a nonce.');
  const { html, sources } = sharedPage(String(await buffer(answer)), nonce);
  headers['content-security-policy'] = policy.replace(source, ['', ...sources].join(' '));
  headers.vary = 'Cookie, Accept-Encoding, RSC';
  return { status: answer.statusCode ?? 500, headers, html };
}
