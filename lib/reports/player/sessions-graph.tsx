import type { ReactElement } from 'react';
import type { Graph } from '@/lib/services/ratings/rating-history';
import { RatingGraph } from '../charts/rating-graph';
import { RangeTabs } from './range-tabs';

interface SessionsGraphProps {
  graph: Graph;
  name: string;
  /** The page's own address. */
  path: string;
}

/** A player's or a pair's sessions, and their rating where it is shown. */
export function SessionsGraph({ graph: { range, history, scores }, name, path }: SessionsGraphProps): ReactElement {
  const rated = history.some(({ rating }) => rating !== null);
  const key = [
    scores.length > 0 &&
      `Each dot is a session’s score${scores.some(({ won }) => won) ? ', and a large gold one a win' : ''}.`,
    rated && 'The line is the rating, which allows for partners and opponents.',
    scores.length > 0 && history.some(({ sd }) => sd !== null) && 'Real strength is probably within the shaded band.',
  ];
  return (
    <section className="stack">
      <div className="cluster apart">
        <h2>{rated ? 'Sessions and rating' : 'Sessions'}</h2>
        <RangeTabs current={range} href={(choice) => `${path}?range=${choice}`} />
      </div>
      <figure className="card stack tight">
        <RatingGraph series={[{ name, points: history }]} scores={scores} />
        <figcaption>{key.filter(Boolean).join(' ') || 'There are no sessions in this period.'}</figcaption>
      </figure>
    </section>
  );
}
