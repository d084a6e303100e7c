import type { RequestListener } from 'node:http';
import escapeHtml from 'escape-html';
import { renderToStaticMarkup } from 'react-dom/server';
import { keptWhileCurrent } from '@/db/kept-values';
import { VISITOR } from '@/lib/core/policy';
import { PLAYER_FRAME } from '@/lib/http/player-frame';
import { PlayerPage } from '@/lib/reports/player/player-page';
import type { Context } from '@/lib/services/context';
import { viewPlayer } from '@/lib/services/players/player';
import { isRefusal } from '@/lib/services/refusal';
import { readOnce } from '@/lib/system/reads';
import { type RenderedPage, renderPage } from './render';

const ADDRESS = /^\/players\/([\da-f-]{36})(\?.*)?$/;
const FRAME = `/players/${PLAYER_FRAME}`;

async function renderFrame(handle: RequestListener): Promise<RenderedPage> {
  const frame = await renderPage(handle, FRAME);
  if (frame?.status !== 200) throw new Error('The frame for players’ pages could not be made.');
  return frame;
}

/**
 * Draws a player's page for visitors into a frame that Next made. There are too many players for their pages to stay
 * kept, and going through Next would double the cost. Null leaves it to Next: another page, a 404 or a redirect.
 */
export async function drawPlayer(ctx: Context, handle: RequestListener, url: string): Promise<RenderedPage | null> {
  const [, personId, query] = ADDRESS.exec(url) ?? [];
  if (!personId) return null;
  const range = new URLSearchParams(query).get('range') ?? undefined;
  const view = await viewPlayer({ ...ctx, actor: VISITOR }, { personId, range }).catch((error) =>
    isRefusal(error) ? null : Promise.reject(error),
  );
  if (view?.player.id !== personId) return null;
  const frame = await readOnce(ctx.db, FRAME, () =>
    keptWhileCurrent(ctx.db, FRAME, () => renderFrame(handle), Boolean),
  );
  const html = frame.html
    .replace(`<title>${PLAYER_FRAME}`, () => `<title>${escapeHtml(view.player.name)}`)
    .replace(/<main [^>]*>/, (main) => main + renderToStaticMarkup(<PlayerPage view={view} readerId={null} />));
  return { ...frame, html };
}
