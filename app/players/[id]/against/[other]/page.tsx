import type { Metadata } from 'next';
import { cache, type ReactElement } from 'react';
import { PageHeader } from '@/app/_components/page-header';
import { PagedTable } from '@/app/_components/paged-table';
import { callService } from '@/app/_server/call-service';
import { type PageProps, readQuery } from '@/app/_server/query';
import { eventCell, TwoPlayerTabs } from '@/app/players/two-players';
import { showCount, showFigure, showWhole } from '@/lib/core/display';
import { showResult } from '@/lib/core/session/show-result';
import { GradeMark, showPercent } from '@/lib/reports/club/figures';
import { PlayerName } from '@/lib/reports/club/names';
import { Empty } from '@/lib/reports/empty';
import { showRating } from '@/lib/reports/player/wording';
import { Section } from '@/lib/reports/section';
import { type HeadToHead, viewHeadToHead } from '@/lib/services/players/head-to-head';
import type { ResultDetails } from '@/lib/services/results/player-results';
import styles from './against.module.css';

type Props = PageProps<'id' | 'other'>;

const headToHead = cache((personId: string, otherId: string, page?: string) =>
  callService(viewHeadToHead, { personId, otherId, page }),
);

async function load({ params, searchParams }: Props): Promise<HeadToHead> {
  const { id, other } = await params;
  return headToHead(id, other, (await readQuery(searchParams)).page);
}

const titleOf = ({ sides: [a, b] }: HeadToHead): string => `${a.player.name} against ${b.player.name}`;

export async function generateMetadata(props: Props): Promise<Metadata> {
  return { title: titleOf(await load(props)) };
}

function Tally({ sides, meetings: { total, rows, pages }, atTable }: HeadToHead): ReactElement {
  const [a, b] = sides;
  const level = total - a.ahead - b.ahead;
  const where = pages > 1 ? `In the ${showCount(rows.length, 'session')} below` : 'In those';
  return (
    <section className="card stack tight" aria-label="Their record">
      <div className={styles.rivals}>
        {sides.map(({ player, ahead, average }) => (
          <div key={player.id}>
            <p>
              <b>
                <PlayerName {...player} />
              </b>
            </p>
            <p className="small">
              {player.grade && <GradeMark grade={player.grade} />} {showRating(player)}
            </p>
            <p className={styles.count}>{showWhole(ahead)}</p>
            <p className="small muted">{`${ahead === 1 ? 'time' : 'times'} ahead, averaging ${showPercent(average)}`}</p>
          </div>
        ))}
      </div>
      <div className={styles.tally}>
        <div style={{ flex: a.ahead }} />
        <div style={{ flex: level }} />
        <div style={{ flex: b.ahead }} />
      </div>
      <p>
        {`They have met ${showCount(total, 'time')}${level > 0 ? `, and were level in ${showWhole(level)}` : ''}. `}
        {atTable.boards > 0 &&
          `${where} they played ${showCount(atTable.boards, 'board')} at the same table, on which ${a.player.name}’s side scored ${showFigure(atTable.percent, 0)}%.`}
      </p>
    </section>
  );
}

function resultCell({ result, companions }: ResultDetails, ahead: boolean): ReactElement {
  return (
    <>
      {ahead ? (
        <b>
          <span role="img" aria-label="Ahead:">
            ★
          </span>{' '}
          {showResult(result)}
        </b>
      ) : (
        showResult(result)
      )}
      {companions.length === 1 && <div className="small muted wide-only">{`with ${companions[0]?.name}`}</div>}
    </>
  );
}

export default async function HeadToHeadPage(props: Props): Promise<ReactElement> {
  const view = await load(props);
  const { meetings, sides } = view;
  const [{ player: a }, { player: b }] = sides;
  return (
    <>
      <PageHeader title={titleOf(view)} back={{ href: `/players/${a.id}`, label: a.name }} />
      <TwoPlayerTabs players={[a, b]} current="against" />
      {meetings.total === 0 ? (
        <Empty title="They have not met yet">A session counts here when both play in it, but not together.</Empty>
      ) : (
        <>
          <Tally {...view} />
          <Section title="Their meetings">
            <PagedTable
              label="Their meetings"
              path={`/players/${a.id}/against/${b.id}`}
              paging={meetings}
              rows={meetings.rows}
              columns={[
                { heading: 'Session', cell: ({ ours }) => eventCell(ours) },
                { heading: a.name, figure: true, cell: ({ ours, lead }) => resultCell(ours, lead > 0) },
                { heading: b.name, figure: true, cell: ({ theirs, lead }) => resultCell(theirs, lead < 0) },
                view.atTable.boards > 0 && {
                  heading: 'At the same table',
                  figure: true,
                  wideOnly: true,
                  cell: ({ atTable: { boards, percent } }) =>
                    boards === 0 ? null : `${showFigure(percent, 0)}% on ${showCount(boards, 'board')}`,
                },
              ]}
            />
            <p className="small muted">
              ★ finished ahead: by place, or by percentage if they were in different directions or sections.
            </p>
          </Section>
        </>
      )}
    </>
  );
}
