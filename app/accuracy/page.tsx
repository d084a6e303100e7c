import type { ReactElement } from 'react';
import { Empty } from '@/app/_components/empty';

import { PageHeader } from '@/app/_components/page-header';
import { ask } from '@/app/_server/ask';
import { showCount, showFigure, showMonth, showWhole } from '@/lib/core/display';
import { AccuracyChart } from '@/lib/reports/lists/accuracy-chart';
import { TableScroll } from '@/lib/reports/table-scroll';
import { type Accuracy, viewAccuracy } from '@/lib/services/lists/accuracy';

export const metadata = { title: 'How accurate are the ratings?' };

const asPercent = (share: number): string => `${showFigure(share * 100, 0)}%`;

export default async function AccuracyPage(): Promise<ReactElement> {
  const accuracy = await ask(viewAccuracy, {});
  return (
    <>
      <PageHeader
        title="How accurate are the ratings?"
        lead="Each list is a forecast of the next month’s games. Here is how our own lists did."
      />
      {accuracy ? (
        <Findings accuracy={accuracy} />
      ) : (
        <Empty title="It is too early to say">
          This page fills in when a published list has been followed by a month or two of results.
        </Empty>
      )}
    </>
  );
}

function Findings({ accuracy }: { accuracy: Accuracy }): ReactElement {
  const { from, to, entries, miss, missWithout, explained, points, years } = accuracy;
  const period = from === to ? `in ${showMonth(to)}` : `from ${showMonth(from)} to ${showMonth(to)}`;
  return (
    <>
      <section className="stack">
        <h2>Do pairs score what we expect?</h2>
        <p>
          We took {showCount(entries, 'result')} {period}, and grouped them by what the list before that month expected.
          If the ratings are fair to strong and weak alike, each group’s dot lies on the dashed line.
        </p>
        <div className="grid">
          <figure className="card stack tight">
            <AccuracyChart points={points} />
            <figcaption>A bar through a dot shows how far luck alone may have moved it.</figcaption>
          </figure>
          <TableScroll label="Expected and scored">
            <table>
              <thead>
                <tr>
                  <th className="num">Expected</th>
                  <th className="num">Scored on average</th>
                  <th className="num">Results</th>
                </tr>
              </thead>
              <tbody>
                {points.toReversed().map((point) => (
                  <tr key={point.expected}>
                    <td className="num">{showFigure(point.expected, 1)}%</td>
                    <td className="num">{showFigure(point.actual, 1)}%</td>
                    <td className="num">{showWhole(point.entries)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </TableScroll>
        </div>
      </section>
      <section className="stack">
        <h2>How close is one session?</h2>
        <p>
          A typical score was <strong>{showFigure(miss, 1)} points</strong> from what we expected. Guessing that
          everybody scores average would have missed by {showFigure(missWithout, 1)}.{' '}
          {explained > 0 && `So the ratings foresaw ${asPercent(explained)} of the differences between scores. `}
          No rating can foresee them all, because most of one session is luck.
        </p>
        <TableScroll label="Year by year">
          <table>
            <thead>
              <tr>
                <th>Year</th>
                <th className="num">Results</th>
                <th className="num">Typical miss</th>
                <th className="num wide-only">Without ratings</th>
                <th className="num">Foreseen</th>
              </tr>
            </thead>
            <tbody>
              {years.map((year) => (
                <tr key={year.year}>
                  <th scope="row">{year.year}</th>
                  <td className="num">{showWhole(year.entries)}</td>
                  <td className="num">{showFigure(year.miss, 1)}</td>
                  <td className="num wide-only">{showFigure(year.missWithout, 1)}</td>
                  <td className="num">{asPercent(year.explained)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </TableScroll>
        <p className="small muted">
          For statisticians: scores are measured from their field’s mean, “typical miss” is the root mean square error,
          and “foreseen” is R². Newcomers and unknown players are included.
        </p>
      </section>
    </>
  );
}
