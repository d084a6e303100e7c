import { promotionsOf, type Requirement, rankReached, requirements } from '@/lib/core/masterpoints/ranks';
import { totalOf } from '@/lib/core/masterpoints/scheme';
import { type Awards, addAwards, type Colour, hasAwards } from '@/lib/core/session/awards';
import type { schemeSetting } from '../settings/masterpoints';
import { type Held, type Ledger, ledgersFrom, type Won } from './ledgers';
import type { Period } from './period';

export interface PlayerMasterpoints extends Pick<Ledger, 'opening'> {
  colours: Colour[];
  awards: Awards;
  total: number;
  /** `since` is the opening balance's date where that falls in this year, since earlier awards are in the balance. */
  recent: { total: number; since: string | null };
  clubOnly: boolean;
  rank: string | null;
  /** Set if that was this year. */
  promotedOn: string | null;
  next: { name: string; needs: Requirement[] } | null;
}

interface Holder {
  /** It is the player who is looking. */
  own: boolean;
  ended: boolean;
  /** None where the viewer may not see this player's rating. */
  held: readonly Held[];
  won: readonly Won[];
}

/** Null where there is nothing to show. */
export function playerMasterpoints(
  { own, ended, held, won }: Holder,
  { enabled, fromCentre, colours, ranks }: ReturnType<typeof schemeSetting.parse>,
  year: Period,
): PlayerMasterpoints | null {
  // A club's own computer lacks what was won elsewhere, so it can't tell a rank.
  const ladder = { colours, ranks: enabled && !fromCentre ? ranks : [] };
  const [ledger] = ledgersFrom(held, won, colours).values();
  if (!ledger) return null;
  const thisYear = addAwards([...ledger.days.values()]);
  const awards = addAwards([ledger.before, thisYear]);
  if (!hasAwards({ awards }) && (ladder.ranks.length === 0 || !own)) return null;
  const reached = rankReached(awards, ladder);
  const next = ended ? undefined : ladder.ranks[reached + 1];
  return {
    ...{ colours, awards, opening: ledger.opening },
    total: totalOf(awards, colours),
    recent: {
      total: totalOf(thisYear, colours),
      since: ledger.opening && ledger.opening.date >= year.from ? ledger.opening.date : null,
    },
    clubOnly: fromCentre,
    rank: ladder.ranks[reached]?.name ?? null,
    promotedOn: promotionsOf(ledger.before, ledger.days, ladder).at(-1)?.date ?? null,
    next: next ? { name: next.name, needs: requirements(next, awards, colours) } : null,
  };
}
