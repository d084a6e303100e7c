import type { ReactElement, ReactNode } from 'react';
import { showCount } from '@/lib/core/display';
import type { PlayerView } from '@/lib/services/players/player';
import { Empty } from '../empty';
import { Section } from '../section';
import { Headline } from './headline';
import { MasterpointsPanel } from './masterpoints-panel';
import { NextGradePanel } from './next-grade';
import { FormPanel, MilestonesPanel, PartnersPanel } from './panels';
import { ResultList, ResultNotes } from './result-list';
import { SessionsGraph } from './sessions-graph';

interface PlayerOverviewProps {
  view: PlayerView;
  /** The page's own address. All of the results and partners are under it. */
  path: string;
  /** Goes above the earlier results. */
  children?: ReactNode;
}

/** The latest result comes straight after the rating, since it is what a player opens the page for. */
export function PlayerOverview({ view, path, children }: PlayerOverviewProps): ReactElement {
  const { player, next, form, milestones, partners, history, scores } = view;
  const { rows, total } = view.results;
  const [latest, ...earlier] = rows;
  return (
    <>
      <Headline view={view} />
      {latest ? (
        <Section title="Latest result">
          <ResultList results={[latest]} latest />
        </Section>
      ) : (
        <Empty title="No results yet">A result appears here as soon as the director has finalized it.</Empty>
      )}
      {(history.length > 0 || (scores.length > 0 && total > 1)) && (
        <SessionsGraph graph={view} name={player.name} path={path} />
      )}
      <div className="player-panels">
        {next && <NextGradePanel next={next} title={`The way to ${next.grade.name}`} />}
        {form && <FormPanel form={form} />}
        {milestones.length > 0 && <MilestonesPanel milestones={milestones} />}
        {partners.length > 0 && <PartnersPanel view={view} path={path} />}
      </div>
      {view.masterpoints && <MasterpointsPanel standing={view.masterpoints} />}
      {children}
      {earlier.length > 0 && (
        <Section title="Earlier results">
          <ResultList results={earlier} />
        </Section>
      )}
      <ResultNotes results={rows} />
      {total > rows.length && <a className="button" href={`${path}/results`}>{`All ${showCount(total, 'result')}`}</a>}
    </>
  );
}
