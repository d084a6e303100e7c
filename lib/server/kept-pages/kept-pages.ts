import type { IncomingMessage, RequestListener } from 'node:http';
import { type ChangeWatch, unchanged } from '@/db/changed-tables';
import type { Marks } from '@/db/is-embedded';
import { SIGN_IN_COOKIE } from '@/lib/services/accounts/sign-in-token';
import type { Context } from '@/lib/services/context';
import { type Answers, newReads, withReads } from '@/lib/system/reads';
import { drawPlayer } from './draw-player';
import { GiveWay } from './give-way';
import { renderPage } from './render';
import { type Send, sender } from './send';
import { Store } from './store';

export interface KeepingOptions {
  changes: ChangeWatch;
  mostBytes: number;
  giveWay?: GiveWay;
}

interface Page {
  /** Missing where the address is no page, so that each request must be passed on. */
  send?: Send;
  /** When its render began, in the count that also numbers requests. */
  began: number;
  /** Read before the render, so that a write during it counts as a change. */
  marks: Marks;
  tables: readonly string[];
  until: number;
}

/** Programs' calls, Next's own files and those in `public`. */
const NO_PAGE = /^\/(api|_next)\/|^[^?]*(\.|%2[eE])|^[^/]/;

/** About what a page's headers and its list of tables take. */
const OVERHEAD_BYTES = 4096;

function isSignedIn({ headers }: IncomingMessage): boolean {
  return Boolean(headers.cookie?.includes(`${SIGN_IN_COOKIE}=`));
}

function isCurrent(page: Page, marks: Marks): boolean {
  return Date.now() < page.until && unchanged(page.tables, page.marks, marks);
}

/**
 * Answers visitors with kept pages, and passes all else on to `handle`. A request gets a page only if its render began
 * after the request arrived, or if no table that it read has changed, as the database says after the request arrived.
 */
export function keptPages(
  handle: RequestListener,
  ctx: Context,
  { changes, mostBytes, giveWay = new GiveWay() }: KeepingOptions,
): RequestListener {
  const kept = new Store<Page>(mostBytes);
  const renders = new Map<string, { page: Promise<Page | undefined>; readers: IncomingMessage[] }>();
  let count = 0;
  let shared: { marks: Marks; answers: Answers } | undefined;

  async function render(url: string): Promise<Page> {
    const began = ++count;
    const [now, marks] = [Date.now(), await changes.marks()];
    if (shared?.marks !== marks) shared = { marks, answers: new Map() };
    const reads = newReads(now, shared.answers);
    const rendered = await withReads(
      reads,
      async () => (await drawPlayer(ctx, handle, url)) ?? renderPage(handle, url),
    );
    // Every page reads the settings, so one without a query has not been watched.
    const tables = reads.queries.size > 0 && rendered?.status === 200 ? changes.tablesIn(reads.queries) : null;
    const until = tables ? reads.until : 0;
    const packed = rendered && (await sender(rendered, until > 0));
    const page = { send: packed?.send, began, marks, tables: tables ?? [], until };
    if (packed && until > 0) kept.set(url, page, OVERHEAD_BYTES + 2 * url.length + packed.bytes);
    else kept.delete(url);
    return page;
  }

  /** All who want a page share one render, which is dropped if they have all left by its turn. */
  function joinRender(url: string, reader: IncomingMessage): Promise<Page | undefined> {
    const begun = renders.get(url);
    begun?.readers.push(reader);
    if (begun) return begun.page;
    const readers = [reader];
    const page = giveWay
      .inTurn(async () => (readers.some(({ socket }) => !socket.destroyed) ? render(url) : undefined))
      .finally(() => renders.delete(url));
    renders.set(url, { page, readers });
    return page;
  }

  async function senderFor(request: IncomingMessage, url: string): Promise<Send | undefined> {
    await giveWay.turnToAnswer();
    const arrived = ++count;
    const marks = await changes.marks();
    let page = kept.get(url);
    while (!page || !(page.began > arrived || isCurrent(page, marks))) {
      if (request.socket.destroyed) return (_, response) => void response.end();
      page = await joinRender(url, request);
    }
    return page.send;
  }

  return (request, response) => {
    const { method, url = '/', headers } = request;
    const isRead = method === 'GET' || method === 'HEAD';
    if (isRead && NO_PAGE.test(url)) return handle(request, response);
    if (!isRead || isSignedIn(request)) {
      giveWay.to(response);
      return handle(request, response);
    }
    // Next's router asks for a page's data with this header.
    if (headers.rsc !== undefined) return handle(request, response);
    senderFor(request, url)
      // Next has its own page for whatever went wrong, such as a database that is down.
      .catch((err) => void ctx.log.warn({ err }, 'no page could be kept'))
      .then((send = handle) => send(request, response));
  };
}
