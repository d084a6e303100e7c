import type { ReactElement } from 'react';
import { displayContract, formatResult } from '@/lib/core/bridge/contract';
import { showChange } from '@/lib/core/display';
import type { TableResult } from '@/lib/core/match/match';

export const SIDES = { N: 'NS', E: 'EW' } as const;

/** A contract with its tricks over or under: 4♥x−1. */
export function Played({ played }: Pick<TableResult, 'played'>): ReactElement {
  if (!played) return <>Passed</>;
  const { contract, tricks } = played;
  const [level, suit, doubles] = displayContract(contract).split(/([♥♦])/);
  return (
    <>
      {level}
      {suit && <span className="red-suit">{suit}</span>}
      {doubles}
      {formatResult(contract, tricks).replace('-', '−')}
    </>
  );
}

/** A gain or a loss. The sign says which, and the colour only helps. */
export function Signed({ value, places = 0 }: { value: number | null; places?: number }): ReactElement {
  const text = showChange(value, places);
  return <span className={{ '+': 'good', '−': 'bad' }[text.charAt(0)]}>{text}</span>;
}
