import { expect, test } from 'vitest';
import { handsOf, parseDeal } from '@/lib/core/bridge/deal';
import { openingPosition, playCard } from '@/lib/core/bridge/play';
import { seatAfter } from '@/lib/core/bridge/seat';
import { average } from '@/lib/core/numbers';
import { loadSolver } from '@/lib/system/load-solver';
import { demoDeals } from './deals';
import { HOME_CLUB, inventFederation } from './federation';
import { sessionOf } from './sessions';

const { sessions } = inventFederation('2026-06-15');
const simulated = sessions.filter(({ club }) => club === HOME_CLUB);
const evenings = simulated.slice(-8).map((session, set) => sessionOf(session, (key) => key, set));

test('nobody plays in two places on one day, which would look like the same play counting twice', () => {
  const seats = sessions.flatMap(({ date, entries }) =>
    entries.flatMap(({ players }) => players.map((key) => date + key)),
  );
  expect(new Set(seats).size).toBe(seats.length);
});

test('no deal comes round twice, and each is spelled as a deal is', () => {
  const deals = Array.from({ length: 96 }, (_, set) => demoDeals(set, 24).map(({ deal }) => deal)).flat();
  expect(new Set(deals).size).toBe(96 * 24);
  for (const deal of deals.filter((_, index) => index % 23 === 0)) expect(parseDeal(deal)).toEqual({ deal });
});

test('the solver agrees with the pack, with the table turned and the suits exchanged', async () => {
  const solver = await loadSolver();
  for (const { deals } of evenings.slice(0, 4)) {
    const { deal, tricks, afterLead } = deals[0];
    expect(solver.makeableTricks(deal)).toEqual(tricks);
    for (const [key, left] of Object.entries(afterLead)) {
      const [strain, declarer, lead] = key.split(' ');
      expect(solver.bestTricks(playCard(openingPosition(handsOf(deal), strain, declarer), lead))).toBe(left);
    }
  }
});

test('the contracts, leads and tricks fit the deals', () => {
  const tables = evenings.flatMap(({ travellers, deals }) =>
    travellers.flatMap(({ lines }, index) => lines.map((line) => ({ ...line, deal: deals[index] }))),
  );
  for (const { deal, declarer, lead } of tables) expect(handsOf(deal.deal)[seatAfter(declarer)]).toContain(lead);
  const share = (holds) => tables.filter(holds).length / tables.length;
  expect(share(({ contract, tricks }) => tricks >= 6 + Number(contract[0]))).toBeCloseTo(0.7, 0.7);
  expect(share(({ contract }) => /^(3NT|4[HS])/.test(contract))).toBeCloseTo(0.42, 0.7);
  const gaps = tables.map(
    ({ deal, declarer, contract, tricks }) => tricks - deal.tricks[declarer][contract.replace(/\d|X/g, '')],
  );
  expect(average(gaps.map(Math.abs))).toBeLessThan(0.8);
});
