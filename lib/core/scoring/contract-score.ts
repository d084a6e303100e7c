import { type Contract, tricksNeeded } from '@/lib/core/bridge/contract';
import { directionOf, type Seat } from '@/lib/core/bridge/seat';
import { isVulnerable, type Vulnerability } from '@/lib/core/bridge/vulnerability';

/** Declarer's score for taking so many tricks. */
export type ContractScorer = (contract: Contract, tricks: number, vulnerable: boolean) => number;

const MULTIPLIER = { undoubled: 1, doubled: 2, redoubled: 4 } as const;

function makingScore({ level, strain, risk }: Contract, overtricks: number, vulnerable: boolean): number {
  const multiplier = MULTIPLIER[risk];
  const perTrick = strain === 'C' || strain === 'D' ? 20 : 30;
  const trickScore = (level * perTrick + (strain === 'NT' ? 10 : 0)) * multiplier;
  const game = vulnerable ? 500 : 300;
  const smallSlam = vulnerable ? 750 : 500;
  const slam = level < 6 ? 0 : smallSlam * (level - 5);
  const forMakingDoubled = risk === 'undoubled' ? 0 : 25 * multiplier;
  const perOvertrick = risk === 'undoubled' ? perTrick : (vulnerable ? 100 : 50) * multiplier;
  return trickScore + (trickScore >= 100 ? game : 50) + slam + forMakingDoubled + overtricks * perOvertrick;
}

function penalty({ risk }: Contract, undertricks: number, vulnerable: boolean): number {
  if (risk === 'undoubled') return undertricks * (vulnerable ? 100 : 50);
  const doubled = vulnerable
    ? 200 + 300 * (undertricks - 1)
    : 100 + 200 * (undertricks - 1) + 100 * Math.max(0, undertricks - 3);
  return risk === 'redoubled' ? doubled * 2 : doubled;
}

/** Law 77: declarer's score, negative when the contract fails. */
export function contractScore(contract: Contract, tricks: number, vulnerable: boolean): number {
  const over = tricks - tricksNeeded(contract);
  return over >= 0 ? makingScore(contract, over, vulnerable) : -penalty(contract, -over, vulnerable);
}

export function northSouthScore(
  played: { contract: Contract; declarer: Seat; tricks: number },
  vulnerability: Vulnerability,
  scorer: ContractScorer = contractScore,
): number {
  const score = scorer(played.contract, played.tricks, isVulnerable(vulnerability, played.declarer));
  return directionOf(played.declarer) === 'NS' ? score : 0 - score;
}
