import { scaleLinear } from 'd3-scale';
import type { ReactElement } from 'react';
import { Link } from '@/app/_components/link';
import { showFigure } from '@/lib/core/display';
import { AVERAGE } from '@/lib/core/rating/model';
import { marginOf, showMargin } from '@/lib/reports/lists/margin';
import { TableScroll } from '@/lib/reports/table-scroll';
import type { ClubStrengthRow } from '@/lib/services/lists/club-strength';
import styles from './strength-table.module.css';

const [WIDTH, HEIGHT] = [240, 20];

interface StrengthTableProps {
  label: string;
  clubs: readonly ClubStrengthRow[];
  /** Every club on the page, so that its tables share one scale. */
  all: readonly ClubStrengthRow[];
}

export function StrengthTable({ label, clubs, all }: StrengthTableProps): ReactElement {
  const reach = Math.max(2, ...all.map(({ level, sd }) => Math.abs(level - AVERAGE) + marginOf(sd)));
  const scale = scaleLinear([AVERAGE - reach, AVERAGE + reach], [6, WIDTH - 6]);
  const x = (level: number): string => scale(level).toFixed(1);
  return (
    <TableScroll label={label}>
      <table>
        <thead>
          <tr>
            <th>Club</th>
            <th className="num">Strength</th>
            <th className={`wide-only ${styles.bars}`}>Weaker · 50 · Stronger</th>
            <th className="num wide-only">Players</th>
            <th className="num wide-only">Also play elsewhere</th>
          </tr>
        </thead>
        <tbody>
          {clubs.map(({ slug, name, level, sd, players, linkingPlayers }) => (
            <tr key={slug}>
              <th scope="row">
                <Link href={`/clubs/${slug}`}>{name}</Link>
              </th>
              <td className="num">
                <strong>{showFigure(level, 1)}</strong> <span className="muted">{showMargin(sd)}</span>
              </td>
              <td className={`wide-only ${styles.bars}`}>
                <svg className="chart series-1" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
                  <line className="axis" x1={x(AVERAGE)} x2={x(AVERAGE)} y2={HEIGHT} />
                  <line
                    className="line"
                    x1={x(level - marginOf(sd))}
                    x2={x(level + marginOf(sd))}
                    y1={HEIGHT / 2}
                    y2={HEIGHT / 2}
                  />
                  <circle className="dot" cx={x(level)} cy={HEIGHT / 2} r={4} />
                </svg>
              </td>
              <td className="num wide-only">{players}</td>
              <td className="num wide-only">{linkingPlayers}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </TableScroll>
  );
}
