import { Fragment, type ReactElement } from 'react';
import type { Analysis } from '@/lib/core/match/analyse';
import type { ImpTotals } from '@/lib/core/match/match-result';
import { METHOD_NAMES } from '@/lib/core/match/settings';
import { showVictoryPoints, teamName } from '@/lib/core/match/text-tables';
import { TableScroll } from '../table-scroll';
import { Signed } from './played';

function ImpCells({ won, lost, margin }: ImpTotals): ReactElement {
  return (
    <>
      <td className="num wide-only">
        {won} to {lost}
      </td>
      <td className="num">
        <Signed value={margin} />
      </td>
    </>
  );
}

export function ResultTable({ analysis }: { analysis: Analysis }): ReactElement {
  return (
    <TableScroll label="Match result">
      <table>
        <thead>
          <tr>
            <th scope="col">Scored as</th>
            <th scope="col" className="num wide-only">
              IMPs
            </th>
            <th scope="col" className="num">
              IMP margin
            </th>
            <th scope="col" className="num">
              Victory points
            </th>
            <th scope="col" className="wide-only">
              On
            </th>
          </tr>
        </thead>
        <tbody>
          {analysis.results.map(({ method, victoryPoints, teams, ...totals }) => (
            <Fragment key={method}>
              <tr>
                <th scope="row">{METHOD_NAMES[method]}</th>
                {victoryPoints ? (
                  <>
                    <ImpCells {...totals} />
                    <td className="num">
                      <strong>{showVictoryPoints(victoryPoints.ours)}</strong> to{' '}
                      {showVictoryPoints(victoryPoints.theirs)}
                    </td>
                    <td className="wide-only muted">{victoryPoints.scale}</td>
                  </>
                ) : (
                  <td colSpan={4}>Can’t be scored this way: see the notes.</td>
                )}
              </tr>
              {victoryPoints &&
                teams?.map((team) => (
                  <tr key={team.pairs.join()} className="match-team">
                    <th scope="row">{teamName(analysis, team)}</th>
                    <ImpCells {...team} />
                    <td />
                    <td className="wide-only" />
                  </tr>
                ))}
            </Fragment>
          ))}
        </tbody>
      </table>
    </TableScroll>
  );
}
