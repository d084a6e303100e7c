import type { ReactElement } from 'react';
import { ButtonLink } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { Tabs } from '@/app/_components/tabs';
import styles from '@/app/_evening/evening.module.css';
import { LedgerTable } from '@/app/_evening/ledger';
import { Method } from '@/app/_evening/method';
import { SeatForm } from '@/app/_evening/seat-form';
import { PART_NAMES, showScoreIn } from '@/app/_evening/wording';
import { withQuery } from '@/app/_server/query';
import { showCount, showDay } from '@/lib/core/display';
import type { Part } from '@/lib/core/evening/parts';
import { scoreEnds, showProbably } from '@/lib/core/stats/probably';
import { Empty } from '@/lib/reports/empty';
import { Section } from '@/lib/reports/section';
import { type Grouping, type OverTime, viewOverTime } from '@/lib/services/evenings/over-time';
import { ownPageHandler } from '../own-player';
import { Findings } from './findings';

export const metadata = { title: 'My play over time' };

const TABS: Record<Grouping, string> = {
  all: 'Overall',
  month: 'By month',
  partner: 'By partner',
  rating: 'By rating',
};

function addressOf({ by, period }: Pick<OverTime, 'by' | 'period'>, group?: string, part?: Part): string {
  const view = { by: by === 'all' ? null : by, period: period > 1 ? period : null };
  return withQuery(`/me/card-play${group ? '/boards' : ''}`, { ...view, group, part });
}

function Groups({ view }: { view: OverTime }): ReactElement[] {
  // One scale for every card, so that their bars can be compared. A few wild boards don't set it.
  const figures = view.groups.flatMap(({ summary }) => summary.shares.map(({ value }) => Math.abs(value)));
  const reach = Math.min(12, Math.max(3, ...figures));
  return view.groups.map(({ key, title, sessions, summary, seats }) => (
    <Section key={key} title={title} look="card tight">
      <p className="small muted">{`${showCount(summary.boards, 'board')} in ${showCount(sessions, 'session')}`}</p>
      <LedgerTable
        label={title}
        places={summary.places}
        reach={reach}
        lines={[
          { name: 'Average', value: showScoreIn('percent', summary.average, summary.places) },
          ...summary.shares.map(({ part, value, luck }) => ({
            name: key === 'peers' && part === 'lead' ? 'Leads' : PART_NAMES[part],
            href: addressOf(view, key, part),
            value,
            luck,
          })),
          {
            name: 'Score',
            value: showScoreIn('percent', summary.score, summary.places),
            hint: showProbably(scoreEnds(summary.score, summary.luck)),
            href: addressOf(view, key),
          },
        ]}
      />
      {seats && <SeatForm {...seats} usual />}
    </Section>
  ));
}

function BySeat({ view }: { view: OverTime }): ReactElement {
  return (
    <Section title="Me and my partners" look="card tight">
      {view.seated.length === 0 ? (
        <p>
          A results file doesn’t say who sat where, so these figures are your side’s. Say where you sit, and your own
          play and leads appear here.
        </p>
      ) : (
        <>
          <p className="small muted">The average gain on each board declared or led, where the seats are known</p>
          <LedgerTable
            label="Me and my partners"
            places={1}
            reach={Math.max(5, ...view.seated.map(({ value }) => Math.abs(value)))}
            lines={view.seated.map(({ part, value, luck, boards }) => ({
              name: PART_NAMES[part],
              hint: showCount(boards, 'board'),
              href: addressOf(view, 'all', part),
              value,
              luck,
            }))}
          />
        </>
      )}
      <ButtonLink href={addressOf({ ...view, by: 'partner' })} label="Say where I sit" look="small" />
    </Section>
  );
}

export default ownPageHandler(async ({ ctx, query }) => {
  const view = await viewOverTime(ctx, query);
  const { from, to, period, periods, boards, withDeals } = view;
  const otherPeriods = periods > 1 && (
    <nav className="cluster" aria-label="Periods">
      {period < periods && <ButtonLink href={addressOf({ ...view, period: period + 1 })} label="Earlier sessions" />}
      {period > 1 && <ButtonLink href={addressOf({ ...view, period: period - 1 })} label="Later sessions" />}
    </nav>
  );
  if (from === null || to === null) {
    return (
      <>
        <PageHeader title="My play over time" />
        <Empty title="No contracts to go on yet">
          This page needs travellers: each board's contract, declarer and score. Ask your director to send results as a
          USEBIO or PBN file, which holds them.
        </Empty>
        {otherPeriods}
      </>
    );
  }
  const days = from === to ? `on ${showDay(to)}` : `from ${showDay(from)} to ${showDay(to)}`;
  return (
    <>
      <PageHeader
        title="My play over time"
        lead={`Where the points went in ${showCount(view.sessions, 'session')}, ${days}.`}
      />
      <Tabs
        label="Views"
        items={Object.entries(TABS).map(([by, label]) => ({
          href: addressOf({ period, by: by as Grouping }),
          label,
          current: by === view.by,
        }))}
      />
      <Findings view={view} />
      <div className={styles.ledgers}>
        <Groups view={view} />
        {view.by === 'all' && <BySeat view={view} />}
      </div>
      <p className="small muted">
        Each figure leads to its boards. A grey bar could be luck.
        {withDeals < boards &&
          ` ${withDeals === 0 ? 'None' : withDeals} of these ${boards} boards came with best play. On the ${withDeals === 0 ? 'travellers alone' : 'rest'}, declarer play and defence include the lead and the opponents’ play.`}
        {view.withImps && ' IMPs are turned into percentages, as they are for your rating.'}
      </p>
      <Method />
      {otherPeriods}
    </>
  );
});
