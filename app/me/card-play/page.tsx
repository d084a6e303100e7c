import type { Metadata } from 'next';
import type { ReactElement, ReactNode } from 'react';
import { Empty } from '@/app/_components/empty';
import { PageHeader } from '@/app/_components/page-header';
import styles from '@/app/_public/public.module.css';
import { ask } from '@/app/_server/ask';
import type { Strain } from '@/lib/core/bridge/contract';
import { showCount, showFigure } from '@/lib/core/display';
import { FEWEST_FOR_AVERAGE, type PlayFigures, type Role, type RolePlay } from '@/lib/core/stats/card-play';
import type { Verdict } from '@/lib/core/stats/summary';
import { TableScroll } from '@/lib/reports/table-scroll';
import { viewOwnCardPlay } from '@/lib/services/me/card-play';
import { ownPlayer } from '../own-player';

export const metadata: Metadata = { title: 'My card play' };

const TITLES: Record<Role, string> = { declarer: 'As declarer', dummy: 'As dummy', defender: 'As defender' };

const STRAIN_MARKS: Record<Strain, ReactNode> = {
  C: '♣ Clubs',
  D: (
    <>
      <span className="red-suit">♦</span> Diamonds
    </>
  ),
  H: (
    <>
      <span className="red-suit">♥</span> Hearts
    </>
  ),
  S: '♠ Spades',
  NT: 'No trumps',
};

const SUMMARIES: Record<Verdict, string> = {
  'too-few': 'Too few boards yet to compare you with the field.',
  unclear: 'Any difference from the field is within what luck could explain.',
  better: 'You score better than the field here, by more than luck explains.',
  worse: 'You score less than the field here, by more than luck explains.',
};

function Row({ label, figures, role }: { label: ReactNode; figures: PlayFigures; role: Role }): ReactElement {
  const { boards, made, average, luck, everybody, verdict } = figures;
  return (
    <tr>
      <th scope="row">
        <span className="nowrap">{label}</span> {verdict === 'better' && <span className="tag good">Strong</span>}
        {verdict === 'worse' && <span className="tag bad">Weak</span>}
      </th>
      <td className="num">{boards}</td>
      <td className="num wide-only">{role === 'defender' ? boards - made : made}</td>
      <td className="num">
        {average === null ? (
          <span className="small muted">Too few</span>
        ) : (
          <>
            <b>{showFigure(average, 0)}</b>
            <small className="muted">{` ±${showFigure(luck, 0)}`}</small>
          </>
        )}
      </td>
      <td className="num">{showFigure(everybody, 0)}</td>
    </tr>
  );
}

function RoleTable({ play: { role, overall, byStrain, byLevel } }: { play: RolePlay }): ReactElement {
  return (
    <section className="stack">
      <h2>{TITLES[role]}</h2>
      <p>{SUMMARIES[overall.verdict]}</p>
      <TableScroll label={TITLES[role]}>
        <table>
          <thead>
            <tr>
              <th>Contract</th>
              <th className="num">Boards</th>
              <th className="num wide-only">{role === 'defender' ? 'Beaten' : 'Made'}</th>
              <th className="num">You %</th>
              <th className="num">Field %</th>
            </tr>
          </thead>
          <tbody>
            {byStrain.map((figures) => (
              <Row key={figures.strain} label={STRAIN_MARKS[figures.strain]} figures={figures} role={role} />
            ))}
          </tbody>
          <tbody className={styles.nextGroup}>
            {byLevel.map((figures) => (
              <Row key={figures.level} label={`Level ${figures.level}`} figures={figures} role={role} />
            ))}
          </tbody>
          <tfoot>
            <Row label="All" figures={overall} role={role} />
          </tfoot>
        </table>
      </TableScroll>
    </section>
  );
}

export default async function CardPlayPage(): Promise<ReactElement> {
  await ownPlayer();
  const { sessions, roles } = await ask(viewOwnCardPlay, {});
  const [declarer, dummy, defender] = roles;
  if (roles.every(({ overall }) => overall.boards === 0)) {
    return (
      <>
        <PageHeader title="My card play" />
        <Empty title="No contracts to go on yet">
          This page needs travellers: each board's contract, declarer and score. Ask your director to send results as a
          USEBIO file, which holds them.
        </Empty>
      </>
    );
  }
  return (
    <>
      <PageHeader
        title="My card play"
        lead={`Your matchpoint percentage in your last ${showCount(sessions, 'session')} with travellers, beside everybody's in the same role.`}
      />
      {[declarer, defender, dummy].map((play) => play && <RoleTable key={play.role} play={play} />)}
      <p className="small muted">
        The ± is how far luck alone could move your figure, and fewer than {FEWEST_FOR_AVERAGE} boards give none. A
        score reflects the bidding as much as the play. The player named first in a pair is taken to sit North or East:
        if you sat the other way round, declarer and dummy change places.
      </p>
    </>
  );
}
