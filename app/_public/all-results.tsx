import type { ReactElement } from 'react';
import { Empty } from '@/lib/reports/empty';
import { ResultList, ResultNotes } from '@/lib/reports/player/result-list';
import type { Page } from '@/lib/services/query-inputs';
import type { PlayerResult } from '@/lib/services/results/player-results';
import { Pager } from '../_components/pager';

export function AllResults({ results, path }: { results: Page<PlayerResult>; path: string }): ReactElement {
  if (results.total === 0) {
    return <Empty title="No results yet">A result appears here as soon as the director has finalized it.</Empty>;
  }
  return (
    <>
      <ResultList results={results.rows} />
      <ResultNotes results={results.rows} />
      <Pager page={results.page} pages={results.pages} href={(page) => `${path}?page=${page}`} />
    </>
  );
}
