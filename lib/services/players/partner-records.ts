import { z } from 'zod';
import type { Database } from '@/db/database';
import { groupBy } from '@/lib/core/group-by';
import { type PartnerRecord, partnerRecord } from '@/lib/core/stats/partner-record';
import { ownPersonId } from '../accounts/actor';
import { id } from '../inputs';
import { type Game, gamesOf, isScoredOnce, type Scored } from '../ratings/player-record';
import { type PlayerRow, playerRows } from '../ratings/player-rows';
import { publicExpected } from '../results/figures';
import { service } from '../service';
import { type FiguresOf, maskedFigures } from '../visibility/masked-results';
import { type Viewer, viewerOf } from '../visibility/viewer';
import { openPlayer, showsFigures } from './open-player';

export interface Partner extends PartnerRecord, Pick<PlayerRow, 'id' | 'name' | 'grade'> {
  last: string;
  /** The partner's rating is not shown, and the expectation would give it away. */
  withheld: boolean;
}

/** The games with each partner, the most frequent first. */
export function byPartner(games: readonly Game[]): Map<string, Scored[]> {
  const paired = games.filter(isScoredOnce).filter(({ counting, partnerId }) => counting && partnerId !== null);
  return new Map([...groupBy(paired, ({ partnerId }) => partnerId ?? '')].sort(([, a], [, b]) => b.length - a.length));
}

/** Without `figuresOf` it says nothing of what was expected. With it, no more than the rounded figures would. */
export function recordOf(games: readonly Scored[], figuresOf?: FiguresOf): PartnerRecord {
  return partnerRecord(
    games.map((game) => ({
      percent: game.percent,
      boards: game.boards,
      expected: publicExpected(figuresOf?.(game).expected),
    })),
  );
}

export function partnerOf(
  { id, name, grade, status }: PlayerRow,
  games: readonly Scored[] = [],
  figuresOf?: FiguresOf,
): Partner {
  const withheld = status === 'private';
  return {
    id,
    name,
    grade,
    withheld,
    last: games[0]?.date ?? '',
    ...recordOf(games, withheld ? undefined : figuresOf),
  };
}

async function partnersOf(db: Database, viewer: Viewer, personId: string, judged: boolean): Promise<Partner[]> {
  const games = byPartner(await gamesOf(db, personId));
  const figuresOf = judged ? await maskedFigures(db, viewer, [...games.values()].flat()) : undefined;
  return (await playerRows(db, viewer, [...games.keys()])).map((row) => partnerOf(row, games.get(row.id), figuresOf));
}

/** Judging them all means reading every field that the player ever sat in, so a visitor gets one verdict at a time. */
export const viewPartners = service({
  permission: 'browse',
  input: z.object({ personId: id }),
  async run(ctx, { personId }) {
    const viewer = await viewerOf(ctx);
    const { player } = await openPlayer(ctx.db, viewer, personId);
    return { player, partners: await partnersOf(ctx.db, viewer, player.id, false) };
  },
});

export const viewOwnPartners = service({
  permission: 'useOwnAccount',
  async run(ctx): Promise<Partner[]> {
    const viewer = await viewerOf(ctx);
    const { player } = await openPlayer(ctx.db, viewer, ownPersonId(ctx));
    return partnersOf(ctx.db, viewer, player.id, showsFigures(player));
  },
});
