import type { ReactElement } from 'react';
import { showCount, showShortDay } from '@/lib/core/display';
import type { PartnerRecord } from '@/lib/core/stats/partner-record';
import { changeEnds, showProbably } from '@/lib/core/stats/probably';
import { Change, showPercent } from '@/lib/reports/club/figures';
import { Empty } from '@/lib/reports/empty';
import type { Partner } from '@/lib/services/players/partner-records';

type Against = NonNullable<PartnerRecord['against']>;

function verdictOf({ verdict, difference, luck }: Against): [look: string, words: string] {
  if (verdict === 'too-few') return ['tag', 'Too early to say'];
  if (verdict === 'better') return ['tag good', 'Better than expected'];
  if (verdict === 'worse') return ['tag bad', 'Worse than expected'];
  if (Math.abs(difference) <= luck) return ['tag info', 'About as expected'];
  return ['tag info', `Perhaps ${difference > 0 ? 'better' : 'worse'}`];
}

export function VerdictTag({ against }: { against: Against }): ReactElement {
  const [look, words] = verdictOf(against);
  return <span className={look}>{words}</span>;
}

function PartnerLine({ partner, personId }: { partner: Partner; personId: string }): ReactElement {
  const { against } = partner;
  return (
    <li>
      <div>
        <a href={`/players/${personId}/with/${partner.id}`}>
          <b>{partner.name}</b>
        </a>
        {partner.grade && <span className="small muted">{` ${partner.grade.name}`}</span>}
        <div className="small muted">
          {`${showCount(partner.sessions, 'session')} · best ${showPercent(partner.best)} · last ${showShortDay(partner.last)}`}
        </div>
        {against && <VerdictTag against={against} />}
        {against && against.verdict !== 'too-few' && (
          <div className="small muted">{showProbably(changeEnds(against.difference, against.luck, 1))}</div>
        )}
        {partner.withheld && <span className="tag">Rating hidden</span>}
      </div>
      <div>
        <b>{showPercent(partner.average)}</b>
        {against && (
          <>
            <div>
              <Change
                value={against.difference}
                places={1}
                luck={against.verdict === 'too-few' ? Infinity : against.luck}
              />
            </div>
            <div className="small muted">vs expected</div>
          </>
        )}
      </div>
    </li>
  );
}

export function PartnerList({ partners, personId }: { partners: readonly Partner[]; personId: string }): ReactElement {
  if (partners.length === 0) return <Empty title="No partners yet">They appear here after a first pairs event.</Empty>;
  return (
    <ul className="card plain-list ruled split-rows">
      {partners.map((partner) => (
        <PartnerLine key={partner.id} partner={partner} personId={personId} />
      ))}
    </ul>
  );
}
