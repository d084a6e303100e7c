import type { ReactElement } from 'react';
import { capitalized, showDay, showList } from '@/lib/core/display';
import type { Requirement } from '@/lib/core/masterpoints/ranks';
import { showTotal, totalOf } from '@/lib/core/masterpoints/scheme';
import { type Colour, coloursIn, showAwards, showPoints } from '@/lib/core/session/awards';
import type { PlayerMasterpoints } from '@/lib/services/masterpoints/player';
import { Section } from '../section';

function Need({
  need: { colours: among, held, needed },
  colours,
}: {
  need: Requirement;
  colours: readonly Colour[];
}): ReactElement {
  const show = (points: number): string => (among[0] ? showPoints(points, among[0].whole) : showTotal(points, colours));
  const what = `${showPoints(needed, true)} ${among.map(({ name }) => name).join(' or ') || 'in all'}`;
  return (
    <div>
      <div className="points-need">
        <span>{capitalized(what)}</span>
        <b>{held >= needed ? 'Reached' : `${show(needed - held)} to go`}</b>
      </div>
      <progress aria-label={what} value={Math.min(held, needed)} max={needed} />
    </div>
  );
}

function notes({ colours, awards, opening, recent, promotedOn, clubOnly }: PlayerMasterpoints): string {
  const uncounted = coloursIn([awards], colours).flatMap(({ name, worth }) => (worth === 0 ? name : []));
  return [
    recent.total > 0 &&
      `${showTotal(recent.total, colours)} won ${recent.since ? `since ${showDay(recent.since)}` : 'this year'}.`,
    promotedOn && `Promoted on ${showDay(promotedOn)}.`,
    opening && `Includes ${showTotal(totalOf(opening.awards, colours), colours)} held on ${showDay(opening.date)}.`,
    uncounted.length > 0 && `${capitalized(showList(uncounted))} points are not in the total.`,
    clubOnly && 'Only those won at this club. The national site has the full total, and the rank.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** A player's total, rank and the way to the next. */
export function MasterpointsPanel({ standing }: { standing: PlayerMasterpoints }): ReactElement {
  const { colours, awards, total, rank, next } = standing;
  return (
    <Section title="Masterpoints" look="card tight keep-together">
      <div className="points-standing">
        <div className="stack tight">
          <p>
            <span className="points-total">{showTotal(total, colours)}</span>{' '}
            {rank && <span className="points-rank">{rank}</span>}
          </p>
          <p>{showAwards(awards, colours) || 'None yet.'}</p>
          <p className="small muted">{notes(standing)}</p>
        </div>
        {next && (
          <div className="stack tight">
            <h3>Next rank: {next.name}</h3>
            {next.needs.map((need) => (
              <Need key={need.colours.map(({ name }) => name).join()} need={need} colours={colours} />
            ))}
          </div>
        )}
      </div>
    </Section>
  );
}
