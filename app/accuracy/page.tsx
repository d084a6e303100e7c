import type { ReactElement } from 'react';
import { PageHeader } from '@/app/_components/page-header';
import { pageHandler } from '@/app/_server/page-handler';
import { showCount, showFigure, showMonth, showWhole } from '@/lib/core/display';
import { Empty } from '@/lib/reports/empty';
import { AccuracyChart } from '@/lib/reports/lists/accuracy-chart';
import { Section } from '@/lib/reports/section';
import { Table } from '@/lib/reports/table';
import { type Accuracy, viewAccuracy } from '@/lib/services/ratings/accuracy';

export const metadata = { title: 'How accurate are the ratings?' };

const asPercent = (share: number): string => `${showFigure(share * 100, 0)}%`;

export default pageHandler('browse', async ({ ctx }) => {
  const accuracy = await viewAccuracy(ctx, {});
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
});

function Findings({ accuracy }: { accuracy: Accuracy }): ReactElement {
  const { from, to, entries, miss, missWithout, explained, points, years } = accuracy;
  const period = from === to ? `in ${showMonth(to)}` : `from ${showMonth(from)} to ${showMonth(to)}`;
  return (
    <>
      <Section title="Do pairs score what we expect?">
        <p>
          We took {showCount(entries, 'result')} {period}, and grouped them by what the list before that month expected.
          If the ratings are fair to strong and weak alike, each group’s dot lies on the dashed line.
        </p>
        <div className="grid">
          <figure className="card stack tight">
            <AccuracyChart points={points} />
            <figcaption>A bar through a dot shows how far luck alone may have moved it.</figcaption>
          </figure>
          <Table
            label="Expected and scored"
            rows={points.toReversed()}
            columns={[
              { heading: 'Expected', figure: true, cell: (point) => `${showFigure(point.expected, 1)}%` },
              { heading: 'Scored on average', figure: true, cell: (point) => `${showFigure(point.actual, 1)}%` },
              { heading: 'Results', figure: true, cell: (point) => showWhole(point.entries) },
            ]}
          />
        </div>
      </Section>
      <Section title="How close is one session?">
        <p>
          A typical score was <strong>{showFigure(miss, 1)} points</strong> from what we expected. Guessing that
          everybody scores average would have missed by {showFigure(missWithout, 1)}.{' '}
          {explained > 0 && `So the ratings foresaw ${asPercent(explained)} of the differences between scores. `}
          No rating can foresee them all, because most of one session is luck.
        </p>
        <Table
          label="Year by year"
          rows={years}
          columns={[
            { heading: 'Year', rowHeader: true, cell: (row) => row.year },
            { heading: 'Results', figure: true, cell: (row) => showWhole(row.entries) },
            { heading: 'Typical miss', figure: true, cell: (row) => showFigure(row.miss, 1) },
            { heading: 'Without ratings', figure: true, wideOnly: true, cell: (row) => showFigure(row.missWithout, 1) },
            { heading: 'Foreseen', figure: true, cell: (row) => asPercent(row.explained) },
          ]}
        />
        <p className="small muted">
          For statisticians: scores are measured from their field’s mean, “typical miss” is the root mean square error,
          and “foreseen” is R². Newcomers and unknown players are included.
        </p>
      </Section>
    </>
  );
}
