import type { ComponentProps, ReactElement } from 'react';
import { SelectField } from '@/app/_components/fields';
import { PageHeader } from '@/app/_components/page-header';
import { QueryForm } from '@/app/_components/query-form';
import type { Query } from '@/app/_server/query';
import { allContracts, displayContract, formatContract } from '@/lib/core/bridge/contract';
import type { BoardDeal } from '@/lib/core/bridge/deal';
import { parseSeat, SEATS, seatName } from '@/lib/core/bridge/seat';
import { type ContractToPlay, contractAt } from '@/lib/core/deals/board-parts';
import { WithSuits } from '@/lib/reports/deals/suits';
import { Section } from '@/lib/reports/section';
import { PlayItAgain } from './play-it-again';

const CONTRACTS = allContracts()
  .filter(({ risk }) => risk === 'undoubled')
  .map((contract) => ({ value: formatContract(contract), label: displayContract(contract) }));
const DECLARERS = SEATS.map((seat) => ({ value: seat, label: seatName(seat) }));

export function contractAsked({ contract, declarer }: Query): ContractToPlay | null {
  return contractAt({ contract: contract ?? null, declarer: parseSeat(declarer ?? ''), lead: null, tricks: null });
}

type PlayFrameProps = { deal: BoardDeal; toPlay: ContractToPlay } & Pick<
  ComponentProps<typeof PageHeader>,
  'lead' | 'back'
> &
  Pick<ComponentProps<typeof QueryForm>, 'keep'>;

/** The whole page of Play it again, for an event's board or a match's. */
export function PlayFrame({ deal, toPlay, keep, ...header }: PlayFrameProps): ReactElement {
  const { contract, declarer } = toPlay;
  return (
    <>
      <PageHeader
        title={<WithSuits text={`Play it again: ${displayContract(contract)} by ${seatName(declarer)}`} />}
        {...header}
      />
      <PlayItAgain deal={deal} {...toPlay} />
      <Section title="Try another contract" look="needs-script no-print">
        <QueryForm submit="Play" keep={keep}>
          <SelectField
            name="contract"
            label="Contract"
            className="tiny"
            options={CONTRACTS}
            defaultValue={formatContract({ ...contract, risk: 'undoubled' })}
          />
          <SelectField name="declarer" label="Declarer" className="tiny" options={DECLARERS} defaultValue={declarer} />
        </QueryForm>
      </Section>
    </>
  );
}
