import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { RenderedPage } from './render';

/** A browser or proxy may hold the page, but must ask each time whether it is still right. */
const REVALIDATE = 'public, no-cache';

const TAKES_GZIP = /(^|,)\s*gzip\s*(,|$|;\s*q=0*\.?0*[1-9])/i;

export type Send = (request: IncomingMessage, response: ServerResponse) => void;

/** Packs the page and works the headers out once, since a kept page is sent many times. */
export async function sender(
  { status, headers, html }: RenderedPage,
  isKept: boolean,
): Promise<{ send: Send; bytes: number }> {
  const plain = Buffer.from(html);
  // Copied, since zlib's answer may be a small view of a far larger block.
  const gzipped = Buffer.from(await promisify(gzip)(plain));
  // From the content alone, so that it is the same on every process and outlasts a write that changed nothing here.
  const etag = `W/"${createHash('sha256').update(plain).digest('base64url').slice(0, 27)}"`;
  const common = Object.entries({ ...headers, ...(isKept && { 'cache-control': REVALIDATE, etag }) }).flat();
  const forPlain = [...common, 'content-length', `${plain.length}`];
  const forGzipped = [...common, 'content-length', `${gzipped.length}`, 'content-encoding', 'gzip'];
  const tag = etag.replace('W/', '');
  const send: Send = (request, response) => {
    const { 'if-none-match': held, 'accept-encoding': encodings = '' } = request.headers;
    if (isKept && (held === '*' || held?.includes(tag))) response.writeHead(304, common).end();
    else if (TAKES_GZIP.test(encodings)) response.writeHead(status, forGzipped).end(gzipped);
    else response.writeHead(status, forPlain).end(plain);
  };
  return { send, bytes: plain.length + gzipped.length };
}
