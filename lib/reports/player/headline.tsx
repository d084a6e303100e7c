import type { ReactElement, ReactNode } from 'react';
import { showChange, showCount, showDay, showFigure, showOrdinal, showWhole } from '@/lib/core/display';
import { clamp } from '@/lib/core/numbers';
import { GRADE_SLACK, gradeFloor, LOWEST_GRADE } from '@/lib/core/rating/grades';
import { ratingEnds, showProbably } from '@/lib/core/stats/probably';
import type { PlayerView } from '@/lib/services/players/player';
import { CardBack, PlayingCard } from './playing-card';
import { STATUS_LABELS } from './wording';

type Props = { view: PlayerView };

/** One of the smaller figures on the baize. */
export function Figure({
  label,
  value,
  children,
}: {
  label: string;
  value: string;
  children?: ReactNode;
}): ReactElement {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        {value}
        <small>{children}</small>
      </dd>
    </div>
  );
}

/** The words beside it say the same, so it is only a picture. */
function Track({ share }: { share: number }): ReactElement {
  return (
    <div className="track">
      <div style={{ width: `${Math.round(100 * clamp(share, 0.01, 1))}%` }} />
    </div>
  );
}

function Newcomer({ view: { sessionsToGo, ratedSessions } }: Props): ReactElement {
  const played = Math.max(0, ratedSessions - (sessionsToGo ?? 0));
  return (
    <>
      <div className="card-and-words">
        <CardBack />
        <div className="stack tight">
          <p className="grade-name">On the way to a first rating</p>
          <p>
            {sessionsToGo
              ? `${showCount(sessionsToGo, 'more session')}, and the next list turns this card over.`
              : 'Enough sessions are in. The next list turns this card over.'}
          </p>
        </div>
      </div>
      <div className="way-to-grade">
        <Track share={played / ratedSessions} />
        <b>{`${played} of ${showCount(ratedSessions, 'session')} played`}</b>
      </div>
    </>
  );
}

function whyNoRating({ status, ended, visibility }: PlayerView['player']): [title: string, reason: string] {
  if (status === 'private') {
    const why =
      visibility === 'members'
        ? 'It is shown only to members who have signed in.'
        : 'The results are public, like any club result.';
    return ['Rating hidden', why];
  }
  if (ended) return ['No longer rated', 'Their results remain here.'];
  return [
    'Rating lapsed',
    'A rating lapses when a player stops playing or their membership runs out. It comes back when they do.',
  ];
}

function NoRating({ view }: Props): ReactElement {
  const [title, reason] = whyNoRating(view.player);
  return (
    <div className="card-and-words">
      <CardBack />
      <div className="stack tight">
        <p className="grade-name">{title}</p>
        <p>{reason}</p>
      </div>
    </div>
  );
}

function WayToNext({ view: { player, next, live } }: Props): ReactNode {
  const { grade, rating } = player;
  if (!grade || !live || rating === null) return null;
  const floor = gradeFloor(grade.level);
  const held = grade.level > LOWEST_GRADE && rating < floor && `${grade.name} is kept down to ${floor - GRADE_SLACK}.`;
  if (!next) return <p className="way-to-grade">{`This is the highest grade. ${held || ''}`}</p>;
  const top = gradeFloor(next.grade.level);
  return (
    <div className="way-to-grade">
      <Track share={(live.rating - floor) / (top - floor)} />
      <p>
        <span>{held || (grade.level > LOWEST_GRADE && `${grade.name} from ${floor}`)}</span>
        <b>{next.gap > 0 ? `${showFigure(next.gap)} to ${next.grade.name}` : `On course for ${next.grade.name}`}</b>
      </p>
    </div>
  );
}

function Rated({ view, rating }: Props & { rating: number }): ReactElement {
  const { player, live, asOf, carriedFrom } = view;
  const moved = player.movement === null ? 'New' : showChange(player.movement);
  return (
    <>
      <div className="card-and-words">
        {player.grade && <PlayingCard grade={player.grade} />}
        <div>
          <p className="grade-name">{player.grade?.name}</p>
          <p className="headline-figure">{showFigure(rating)}</p>
          <p>{showProbably(ratingEnds({ rating, sd: player.sd ?? 0 }))}</p>
          <p className="small">
            {`${STATUS_LABELS[player.status]}. `}
            {carriedFrom
              ? `As on the list of ${showDay(carriedFrom)}`
              : `${moved} on the list of ${asOf && showDay(asOf)}`}
          </p>
        </div>
      </div>
      <dl className="headline-ranks">
        {live && (
          <Figure label="Live rating" value={showFigure(live.rating)}>
            {live.change !== 0
              ? `${showChange(live.change)} since`
              : live.sessionsSince > 0
                ? 'No change since'
                : 'No play since'}
          </Figure>
        )}
        {player.rank !== null && (
          <Figure label="National rank" value={showOrdinal(player.rank)}>{`of ${showWhole(view.ranked)}`}</Figure>
        )}
        {view.clubRanks.map(({ slug, name, rank, of }) => (
          <Figure key={slug} label="Club rank" value={showOrdinal(rank)}>
            {`of ${showWhole(of)} at `}
            <a href={`/ratings?club=${slug}`}>{name}</a>
          </Figure>
        ))}
      </dl>
      <WayToNext view={view} />
    </>
  );
}

/** A player's card and figures, on the baize. */
export function Headline({ view }: Props): ReactElement {
  const { rating, status, ended } = view.player;
  const Unrated = status === 'not-rated' && !ended ? Newcomer : NoRating;
  return (
    <section className="headline-panel" aria-label="Rating">
      {rating === null ? <Unrated view={view} /> : <Rated view={view} rating={rating} />}
    </section>
  );
}
