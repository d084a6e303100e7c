import { countBy, memoize, uniqBy } from 'es-toolkit';
import { parseCard } from '../bridge/card';
import { parseContract } from '../bridge/contract';
import { type Deal, handsOf } from '../bridge/deal';
import { seatAfter } from '../bridge/seat';
import type { Traveller } from '../bridge/traveller';
import { showList } from '../display';
import { type Finding, warningFinding } from '../finding';
import { groupBy } from '../group-by';
import { dealPlayed, type OpeningLead, type PlacedDeal } from '../solver/session-deals';

/** An opening lead at one table. */
export interface Lead extends OpeningLead {
  board: number;
  deal: Deal;
  /** Whether the player on declarer's left has that card. */
  held: boolean;
}

/** Every lead that the travellers name in full, on the boards that have a deal. */
export function leadsMade(deals: readonly PlacedDeal[], travellers: readonly Traveller[] | null): Lead[] {
  if (deals.length === 0) return [];
  const byBoard = groupBy(deals, ({ board }) => String(board));
  const hands = memoize(handsOf);
  return [...groupBy(travellers ?? [], ({ board }) => String(board))].flatMap(([number, played]) =>
    played.flatMap(({ board, lines }, index) =>
      lines.flatMap(({ section, contract, declarer, lead }): Lead[] => {
        const card = lead && parseCard(lead);
        if (!card || !declarer) return [];
        const { deal } = dealPlayed(byBoard.get(number) ?? [], played, index, section) ?? {};
        const reading = parseContract(contract ?? '');
        if (!deal || reading.kind !== 'contract') return [];
        const held = hands(deal)[seatAfter(declarer)].includes(card);
        return [{ board, deal, strain: reading.contract.strain, declarer, card, held }];
      }),
    ),
  );
}

/** Tables that made the same lead are one piece of evidence, not several. */
function different(leads: readonly Lead[]): Lead[] {
  return uniqBy(leads, ({ deal, declarer, card }) => deal + declarer + card);
}

export type Fit = 'fits' | 'unknown' | 'wrong';

/**
 * With the wrong deals, one lead in four is in the leader's hand by chance. With the right ones, up to one in five is
 * mistyped or put down to the wrong declarer. Chance passes for a fit less than once in 2,000 times.
 */
export function fitOf(leads: readonly Lead[]): Fit {
  const distinct = different(leads);
  const held = distinct.filter(({ held }) => held).length;
  if (distinct.length >= 6 && 2 * held < distinct.length) return 'wrong';
  const needed = Math.max(0.6 * distinct.length, distinct.length / 4 + 1.7 * Math.sqrt(distinct.length) + 0.2);
  return distinct.length >= 8 && held >= needed ? 'fits' : 'unknown';
}

/** Says so if the deals can't be those that were played. It names no card, so anybody may read it. */
export function leadWarnings(deals: readonly PlacedDeal[], travellers: readonly Traveller[] | null): Finding[] {
  const leads = leadsMade(deals, travellers);
  if (fitOf(leads) === 'wrong') {
    const count = countBy(leads, ({ held }) => String(held)).false;
    const message = `These deals don’t seem to be the ones that were played: ${count} of ${leads.length} opening leads are not in the leader’s hand. Look for the right hand record.`;
    return [warningFinding('wrong-deals', null, message)];
  }
  const boards = [...groupBy(leads, ({ board, deal }) => board + deal).values()].flatMap((own) => {
    const strays = own.filter(({ held }) => !held);
    return different(strays).length >= 3 && strays.length >= 0.75 * own.length ? String(own[0]?.board) : [];
  });
  if (boards.length === 0) return [];
  const message = `On ${boards.length > 1 ? 'boards' : 'board'} ${showList(boards)} the opening leads are not in the leader’s hand, so other cards may have been played. Check the hand record.`;
  return [warningFinding('wrong-deal', null, message)];
}
