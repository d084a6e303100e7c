import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { CLIENT_HEADER, clientAddress } from './client-address';
import { routeOf } from './log';
import { noticePage } from './notice-page';
import type { Runtime } from './runtime';
import { securityHeaders } from './security-headers';

/** A batch of 200 MB, the largest thing that anyone may send, and room for its form. next.config.js allows as much. */
export const maxBodyBytes = 210 * 1024 * 1024;

export type Pages = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** What every request passes before Next sees it: probes, headers, the size limit and the log. */
export function frontDoor(runtime: Runtime, pages: Pages, { dev = false, proxies = 0 } = {}): RequestListener {
  const publicUrl = new URL(runtime.baseUrl);
  const secure = publicUrl.protocol === 'https:';
  return (request, response) => {
    const [path = '/'] = (request.url ?? '/').split('?');
    if (path === '/api/health') return answerProbe(response, true);
    if (path === '/api/ready') return void databaseAnswers(runtime).then((ok) => answerProbe(response, ok));

    const headers = securityHeaders(path, { secure, dev });
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    // Next reads the nonce for its own scripts from here.
    request.headers['content-security-policy'] = headers['content-security-policy'];
    // A layout is not told its address, and needs it for the way back from signing in.
    request.headers['x-request-path'] = request.url;
    const forwarded = request.headers['x-forwarded-for'];
    request.headers[CLIENT_HEADER] = clientAddress(request.socket.remoteAddress, forwarded, proxies);
    trustOwnAddress(request, publicUrl);
    if (!path.startsWith('/_next/')) logWhenDone(runtime, request, response);
    if (!limitBody(request, response)) return;

    pages(request, response).catch((err) => {
      runtime.log.error({ err }, 'request failed');
      sendNotice(response, 500, 'Something went wrong', 'Please go back and try again.');
    });
  };
}

function answerProbe(response: ServerResponse, ok: boolean): void {
  response.writeHead(ok ? 200 : 503, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify({ ok }));
}

function databaseAnswers({ db }: Runtime): Promise<boolean> {
  const answered = db.execute(sql`select 1`).then(
    () => true,
    () => false,
  );
  return Promise.race([answered, sleep(5000, false, { ref: false })]);
}

/**
 * Next accepts an action only when its Origin is the forwarded host, and proxies differ in what they forward.
 * So nothing forwarded is believed: an action may come from BASE_URL, or from the host that was asked for.
 */
function trustOwnAddress({ headers }: IncomingMessage, publicUrl: URL): void {
  headers['x-forwarded-host'] = headers.origin === publicUrl.origin ? publicUrl.host : headers.host;
  headers['x-forwarded-proto'] = publicUrl.protocol.slice(0, -1);
}

function logWhenDone({ log }: Runtime, { method, url = '/' }: IncomingMessage, response: ServerResponse): void {
  const started = performance.now();
  response.once('close', () => {
    const ms = Math.round(performance.now() - started);
    log.info({ method, route: routeOf(url), status: response.statusCode, ms }, 'request');
  });
}

/** Refuses a body past the limit: at once if its length is declared, and otherwise as soon as it gets there. */
function limitBody(request: IncomingMessage, response: ServerResponse): boolean {
  const refuse = (): void =>
    sendNotice(
      response,
      413,
      'That is too much to send at once',
      'The limits are 25 MB for a results file, 100 MB for a members file and 200 MB for a batch.',
      'Nothing was saved. Go back and send it in smaller parts.',
    );
  if (Number(request.headers['content-length']) > maxBodyBytes) {
    refuse();
    return false;
  }
  if (request.headers['transfer-encoding']) {
    let received = 0;
    const push = request.push.bind(request);
    // Listening for data would start the flow before Next is ready for it.
    request.push = (chunk: Buffer | null) => {
      received += chunk?.length ?? 0;
      if (received <= maxBodyBytes) return push(chunk);
      refuse();
      return false;
    };
  }
  return true;
}

function sendNotice(response: ServerResponse, status: number, heading: string, ...paragraphs: string[]): void {
  if (response.headersSent) return void response.end();
  response.writeHead(status, { 'content-type': 'text/html; charset=utf-8', connection: 'close' });
  response.end(noticePage(heading, ...paragraphs));
}
