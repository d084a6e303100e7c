import { scaleLinear } from 'd3-scale';
import type { ReactElement } from 'react';
import { showChange, showCount, showFigure, showShortDay } from '@/lib/core/display';
import { LEAST_BOARDS, type SeasonPair, verdictOn } from '@/lib/core/match/season';
import { Report } from '../report';
import { TableScroll } from '../table-scroll';
import { Signed } from './played';

export interface SeasonReportProps {
  club: string;
  team: string;
  season: string;
  pairs: (SeasonPair & { players: { name: string }[] })[];
  matches: { id: string; date: string; opponents: string | null; venue: string | null; boards: number }[];
}

const WIDTH = 190;
const HEIGHT = 30;

function Interval({ pair: { perBoard, margin }, reach }: { pair: SeasonPair; reach: number }): ReactElement {
  const x = scaleLinear([-reach, reach], [8, WIDTH - 8]).clamp(true);
  const [from, to] = [perBoard - (margin ?? 0), perBoard + (margin ?? 0)];
  const label = margin === null ? 'Too few boards for a range' : `From ${showChange(from)} to ${showChange(to)}`;
  const at = (value: number): string => x(value).toFixed(1);
  return (
    <svg className="chart series-1" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      <line className="axis" x1={at(0)} x2={at(0)} y2={HEIGHT} />
      {margin !== null && <path className="line" d={`M${at(from)} 10v10m0 -5H${at(to)}m0 -5v10`} />}
      <circle className={margin === null ? 'ring' : 'dot'} cx={at(perBoard)} cy={HEIGHT / 2} r={5.5} />
    </svg>
  );
}

function PairTable({ pairs }: Pick<SeasonReportProps, 'pairs'>): ReactElement {
  const reach = Math.max(
    1,
    ...pairs.map(({ perBoard, margin }) => (margin === null ? 0 : Math.abs(perBoard) + margin)),
  );
  return (
    <TableScroll label="IMPs per board">
      <table className="match-season">
        <thead>
          <tr>
            <th scope="col">Pair</th>
            <th scope="col" className="num wide-only">
              Matches
            </th>
            <th scope="col" className="num">
              Boards
            </th>
            <th scope="col" className="num wide-only">
              IMPs
            </th>
            <th scope="col" className="num">
              Per board
            </th>
            <th scope="col" className="num">
              Give or take
            </th>
            <th scope="col" className="wide-only">
              Likely range
            </th>
            <th scope="col" className="wide-only">
              Reading
            </th>
          </tr>
        </thead>
        <tbody>
          {pairs.map((pair) => (
            <tr key={pair.keys.join()}>
              <th scope="row">
                {pair.name}
                {pair.players.length > 0 && (
                  <span className="match-players wide-only">{pair.players.map(({ name }) => name).join(' and ')}</span>
                )}
                <span className="match-players phone-only">{verdictOn(pair)}</span>
              </th>
              <td className="num wide-only">{pair.matches}</td>
              <td className="num">{pair.boards}</td>
              <td className="num wide-only">{showChange(pair.imps, 0)}</td>
              <td className="num">
                <strong>
                  <Signed value={pair.perBoard} places={2} />
                </strong>
              </td>
              <td className="num">{showFigure(pair.margin)}</td>
              <td className="match-interval wide-only">
                <Interval pair={pair} reach={reach} />
              </td>
              <td className="nowrap wide-only">{verdictOn(pair)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </TableScroll>
  );
}

/** A row for each match, since a team has few pairs at a time but any number of them over a season. */
function MatchTable({ pairs, matches }: Pick<SeasonReportProps, 'pairs' | 'matches'>): ReactElement {
  return (
    <TableScroll label="Match by match">
      <table className="dense">
        <thead>
          <tr>
            <th scope="col">Match</th>
            <th scope="col" className="num wide-only">
              Boards
            </th>
            <th scope="col">IMPs of each pair, best first</th>
          </tr>
        </thead>
        <tbody>
          {matches.map(({ id, date, opponents, venue, boards }, match) => (
            <tr key={id}>
              <th scope="row">
                {opponents ?? 'Unnamed opponents'}
                <span className="match-players">{[showShortDay(date), venue].filter(Boolean).join(', ')}</span>
              </th>
              <td className="num wide-only">{boards}</td>
              <td>
                <ul className="plain-list match-line-up">
                  {pairs
                    .flatMap(({ name, keys, byMatch }) => {
                      const imps = byMatch[match] ?? null;
                      return imps === null ? [] : [{ name, key: keys.join(), imps }];
                    })
                    .sort((a, b) => b.imps - a.imps)
                    .map(({ name, key, imps }) => (
                      <li key={key}>
                        <strong className="num">
                          <Signed value={imps} />
                        </strong>{' '}
                        <span>{name}</span>
                      </li>
                    ))}
                </ul>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </TableScroll>
  );
}

export function SeasonReport({ club, team, season, pairs, matches }: SeasonReportProps): ReactElement {
  const boards = matches.reduce((sum, match) => sum + match.boards, 0);
  const details = `${showCount(matches.length, 'match', 'matches')}, ${showCount(boards, 'board')}`;
  return (
    <Report from={club} title={`${team}: the ${season} season`} details={details}>
      <div className="match-report stack">
        <section className="stack tight">
          <h2>IMPs per board</h2>
          <PairTable pairs={pairs} />
          <p className="muted small">
            <span className="wide-only">The upright line marks the datum. </span>Luck plays a large part in a few
            matches. A pair’s true standard very likely lies within its range (a 95% confidence interval, given from{' '}
            {LEAST_BOARDS} boards). Where two ranges overlap a lot, these matches can’t tell the pairs apart. The
            figures make no allowance for the strength of the opponents.
          </p>
        </section>
        <section className="stack tight">
          <h2>Match by match</h2>
          <MatchTable pairs={pairs} matches={matches} />
        </section>
      </div>
    </Report>
  );
}
