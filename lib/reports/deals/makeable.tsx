import type { ReactElement } from 'react';
import { SUIT_NAMES } from '@/lib/core/bridge/card';
import { type Contract, displayContract, STRAIN_SYMBOLS, STRAINS } from '@/lib/core/bridge/contract';
import type { BoardDeal } from '@/lib/core/bridge/deal';
import { type Seat, seatName } from '@/lib/core/bridge/seat';
import { describeParContract, parOf } from '@/lib/core/solver/par';
import type { Solution } from '@/lib/core/solver/session-deals';
import type { MakeableTricks } from '@/lib/core/solver/solver';
import { WithSuits } from './suits';

export type SolvedDeal = BoardDeal & Pick<Solution, 'tricks' | 'timedOut'>;

/** The address at which a contract is played again. */
type PlayHref = (contract: Contract, declarer: Seat) => string;

const PARTNERS_TOGETHER = ['N', 'S', 'E', 'W'] as const;

/** The highest level that each declarer makes in each strain. A `Table` would be a tab stop in every diagram. */
export function MakeableTable({ tricks, href }: { tricks: MakeableTricks; href?: PlayHref }): ReactElement {
  return (
    <table className="makeable">
      <thead>
        <tr>
          <th scope="col">
            <span className="visually-hidden">Declarer</span>
          </th>
          {STRAINS.map((strain) => (
            <th key={strain} scope="col">
              <WithSuits text={STRAIN_SYMBOLS[strain]} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {PARTNERS_TOGETHER.map((seat) => (
          <tr key={seat}>
            <th scope="row">{seat}</th>
            {STRAINS.map((strain) => {
              const contract: Contract = { level: tricks[seat][strain] - 6, strain, risk: 'undoubled' };
              if (contract.level < 1) return <td key={strain}>–</td>;
              return (
                <td key={strain}>
                  {href ? (
                    <a href={href(contract, seat)} rel="nofollow">
                      {contract.level}
                      <span className="visually-hidden">{` ${strain === 'NT' ? 'no trumps' : SUIT_NAMES[strain]} by ${seatName(seat)}`}</span>
                    </a>
                  ) : (
                    <b>{contract.level}</b>
                  )}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The score, as "NS +420", and the contracts that reach it. */
export function describePar(deal: BoardDeal, tricks: MakeableTricks): { score: string; contracts: string[] } {
  const { score, contracts } = parOf(tricks, deal.dealer, deal.vulnerability);
  return {
    score: score === 0 ? 'passed out' : `${score > 0 ? 'NS' : 'EW'} +${Math.abs(score)}`,
    contracts: contracts.map((each) => describeParContract(each, displayContract).replace('-', '−')),
  };
}

/** The makeable contracts and par, or why there are none. */
export function MakeableContracts({ deal, href }: { deal: SolvedDeal; href?: PlayHref }): ReactElement {
  if (!deal.tricks) {
    return (
      <p className="muted">
        {deal.timedOut
          ? 'This deal took too long to work out, so it has no makeable contracts or par.'
          : 'The makeable contracts and par are still being worked out.'}
      </p>
    );
  }
  const { score, contracts } = describePar(deal, deal.tricks);
  return (
    <div className="stack tight">
      <MakeableTable tricks={deal.tricks} href={href} />
      <p>
        <b>Par: {score}</b>
        {contracts.length > 0 && <WithSuits text={`, for ${contracts.join(' or ')}`} />}
      </p>
      <p className="hint">
        With best play by everybody, seeing all four hands.
        {href && <span className="no-print"> Choose a figure to play that contract.</span>}
      </p>
    </div>
  );
}
