import { randomBytes } from 'node:crypto';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import helmet from 'helmet';
import { CLIENT_HEADER, clientAddress } from '@/lib/http/client-address';
import { noticePage } from '@/lib/http/notice-page';
import { routeOf } from '@/lib/system/log';
import { limitBody, maxBodyBytes } from './body-limit';
import { type KeepingOptions, keptPages } from './kept-pages/kept-pages';
import { type Runtime, systemContext } from './runtime';

export type PageHandler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** Play it again and its worker. Some browsers give a worker its page's policy, and some its own script's. */
const RUNS_SOLVER = /^\/solver-worker\.js$|\/boards\/\d+\/play$/;

/** Gives every request its headers, size limit and log line before Next sees it, unless a kept page answers it. */
export function requestHandler(
  runtime: Runtime,
  pages: PageHandler,
  { dev = false, proxies, keeping }: { dev?: boolean; proxies?: number; keeping?: KeepingOptions } = {},
): RequestListener {
  const publicUrl = new URL(runtime.baseUrl);
  const secure = publicUrl.protocol === 'https:';
  const setPageHeaders = securityHeaders({ secure, dev });
  const setEmbedHeaders = securityHeaders({ secure, dev, embeddable: true });
  const setSolverHeaders = securityHeaders({ secure, dev, solving: true });
  const passOn: RequestListener = (request, response) => {
    const [path = '/'] = (request.url ?? '/').split('?');
    const setHeaders = path.startsWith('/embed/')
      ? setEmbedHeaders
      : RUNS_SOLVER.test(path)
        ? setSolverHeaders
        : setPageHeaders;
    setHeaders(request, response, () => {});
    response.setHeader('permissions-policy', 'camera=(), microphone=(), geolocation=()');
    // Next reads the nonce for its own scripts from here.
    request.headers['content-security-policy'] = String(response.getHeader('content-security-policy'));
    // Next does not tell a layout its address, which it needs to bring the user back after signing in.
    request.headers['x-request-path'] = request.url;
    request.headers[CLIENT_HEADER] = clientAddress(request, proxies);
    replaceForwardedHeaders(request, publicUrl);

    limitBody(systemContext(runtime), request, path, (limit) => sendTooLarge(response, path, limit))
      .then((fits) => (fits ? pages(request, response) : undefined))
      .catch((err) => {
        runtime.log.error({ err }, 'request failed');
        sendNotice(response, 500, 'Something went wrong', 'Please go back and try again.');
      });
  };
  const handle = keeping ? keptPages(passOn, systemContext(runtime), keeping) : passOn;
  return (request, response) => {
    if (!request.url?.startsWith('/_next/')) logWhenDone(runtime, request, response);
    handle(request, response);
  };
}

/**
 * Next accepts an action only when its Origin is the forwarded host, and proxies differ in what they forward.
 * So nothing forwarded is believed: an action may come from BASE_URL, or from the host that was asked for.
 */
function replaceForwardedHeaders({ headers }: IncomingMessage, publicUrl: URL): void {
  headers['x-forwarded-host'] = headers.origin === publicUrl.origin ? publicUrl.host : headers.host;
  // After an action redirects, Next fetches the new page from this process, with the protocol that is named here.
  headers['x-forwarded-proto'] = 'http';
}

function logWhenDone({ log }: Runtime, { method, url = '/' }: IncomingMessage, response: ServerResponse): void {
  const started = performance.now();
  response.once('close', () => {
    const ms = Math.round(performance.now() - started);
    log.info({ method, route: routeOf(url), status: response.statusCode, ms }, 'request');
  });
}

const UPLOAD_LIMITS =
  'The limits are 25 MB for a results file, 100 MB for a members file and 200 MB for a batch. Send it in smaller parts.';

function sendTooLarge(response: ServerResponse, path: string, limit: number): void {
  const isApi = path.startsWith('/api/');
  const proof = isApi ? 'a club’s token or key that is still good' : 'a director or administrator who is signed in';
  const message =
    limit === maxBodyBytes
      ? UPLOAD_LIMITS
      : `More than 1 MB is taken only as an upload, ${isApi ? 'with' : 'from'} ${proof}.`;
  if (!isApi || response.headersSent)
    return void sendNotice(response, 413, 'That is too much to send at once', message, 'Nothing was saved.');
  response.writeHead(413, { 'content-type': 'application/json; charset=utf-8', connection: 'close' });
  response.end(JSON.stringify({ error: { code: 'too-large', message } }));
}

function sendNotice(response: ServerResponse, status: number, heading: string, ...paragraphs: string[]): void {
  if (response.headersSent) return void response.end();
  response.writeHead(status, { 'content-type': 'text/html; charset=utf-8', connection: 'close' });
  response.end(noticePage(heading, ...paragraphs));
}

/** Sets the headers of every response. Only `embeddable` pages, made for clubs' own sites, may be shown in a frame. */
function securityHeaders({
  secure,
  dev,
  embeddable,
  solving,
}: Partial<Record<'secure' | 'dev' | 'embeddable' | 'solving', boolean>>): ReturnType<typeof helmet> {
  const nonce = (): string => `'nonce-${randomBytes(16).toString('base64')}'`;
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: "'self'",
        scriptSrc: ["'self'", nonce, ...(dev ? ["'unsafe-eval'"] : []), ...(solving ? ["'wasm-unsafe-eval'"] : [])],
        // Charts size their bars with style attributes, which no nonce can cover.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:'],
        objectSrc: "'none'",
        baseUri: "'none'",
        formAction: "'self'",
        frameAncestors: embeddable ? '*' : "'none'",
      },
    },
    xFrameOptions: !embeddable && { action: 'deny' },
    // Links carry tokens, which must not reach other sites.
    referrerPolicy: { policy: 'same-origin' },
    strictTransportSecurity: secure ? { includeSubDomains: false } : false,
    // Other sites may use the API. Browsers complain of the other two on plain HTTP, as on a club's own network.
    crossOriginResourcePolicy: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}
