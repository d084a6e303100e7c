import { sql } from 'drizzle-orm';
import { z } from 'zod';
import { preparedTogether } from '@/db/database';
import { promotionsOf, rankReached, requirements } from '@/lib/core/masterpoints/ranks';
import { totalOf } from '@/lib/core/masterpoints/scheme';
import { addAwards, hasAwards } from '@/lib/core/session/awards';
import { id } from '../inputs';
import { type ResultOf, service } from '../service';
import { today } from '../settings/federation';
import { schemeSetting } from '../settings/masterpoints';
import { maySeeSql, viewerOf } from '../visibility/viewer';
import { type Held, heldSql, ledgersFrom } from './ledgers';

type Shown = { id: string; ended: boolean; scheme: unknown };

/** Null where there is nothing to show, or the viewer may not see this player's rating. */
export const viewPlayerMasterpoints = service({
  permission: 'browse',
  input: z.object({ personId: id }),
  async run(ctx, { personId }) {
    const { db } = ctx;
    const { players, held } = await preparedTogether<{ players: Shown; held: Held }>(db, {
      players: sql`select id, died_on is not null as ended, ${schemeSetting.stored} as scheme from resolved_people people
        where record_id = ${personId} and erased_at is null and ${maySeeSql(await viewerOf(ctx))}`,
      held: heldSql([personId]),
    });
    const [player] = players;
    if (!player) return null;
    const { enabled, fromCentre, colours, ...scheme } = schemeSetting.parse(player.scheme);
    // A club's own computer lacks what was won elsewhere, so it can't tell a rank.
    const ladder = { colours, ranks: enabled && !fromCentre ? scheme.ranks : [] };
    const year = { from: `${(await today(ctx)).slice(0, 4)}-01-01`, to: '9999-12-31' };
    const [ledger] = (await ledgersFrom(db, held, year, colours)).values();
    if (!ledger) return null;
    const thisYear = addAwards([...ledger.days.values()]);
    const awards = addAwards([ledger.before, thisYear]);
    if (!hasAwards({ awards }) && (ladder.ranks.length === 0 || player.id !== ctx.actor.personId)) return null;
    const reached = rankReached(awards, ladder);
    const next = player.ended ? undefined : ladder.ranks[reached + 1];
    return {
      ...{ colours, awards, opening: ledger.opening },
      total: totalOf(awards, colours),
      /** `since` is the opening balance's date where that falls in this year, since earlier awards are in the balance. */
      recent: {
        total: totalOf(thisYear, colours),
        since: ledger.opening && ledger.opening.date >= year.from ? ledger.opening.date : null,
      },
      clubOnly: fromCentre,
      rank: ladder.ranks[reached]?.name ?? null,
      /** Set if that was this year. */
      promotedOn: promotionsOf(ledger.before, ledger.days, ladder).at(-1)?.date ?? null,
      next: next ? { name: next.name, needs: requirements(next, awards, colours) } : null,
    };
  },
});

export type PlayerMasterpoints = NonNullable<ResultOf<typeof viewPlayerMasterpoints>>;
