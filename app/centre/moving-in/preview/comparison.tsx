import type { ReactElement } from 'react';
import { ActionForm } from '@/app/_components/action-form';
import { FileDrop } from '@/app/_components/file-drop';
import { Link } from '@/app/_components/link';
import { Note } from '@/app/_components/notice';
import { showChange, showCount, showFigure, showWhole } from '@/lib/core/display';
import { CLOSE_RATINGS } from '@/lib/core/rating/compare-lists';
import { Stats } from '@/lib/reports/labelled-values';
import { Section } from '@/lib/reports/section';
import { type Column, Table } from '@/lib/reports/table';
import type { Preview, PreviewLine } from '@/lib/services/past/preview';
import { PAST_FILE_MEGABYTES } from '@/lib/services/past/upload';
import { uploadRatingsAction } from '../../past/actions';

/** A smaller difference between the two averages is not worth a sentence. */
const NOTABLE_SHIFT = 0.5;

const gapOf = ({ rating, old }: PreviewLine): number => Math.abs(rating - (old ?? rating));

export function ratingColumns(withOld: boolean): Column<PreviewLine>[] {
  const player: Column<PreviewLine> = {
    heading: 'Player',
    cell: ({ id, name, club, sessions }) => (
      <>
        <Link href={`/centre/players/${id}`}>{name}</Link>
        <div className="small muted">{[club, showCount(sessions, 'session')].filter(Boolean).join(', ')}</div>
      </>
    ),
  };
  const figures: Column<PreviewLine>[] = [
    { heading: withOld ? 'New' : 'Rating', figure: true, cell: ({ rating }) => showFigure(rating, 1) },
    { heading: 'Old', figure: true, cell: ({ old }) => (old === null ? '–' : showFigure(old, 1)) },
    { heading: 'Gap', figure: true, cell: ({ rating, old }) => old !== null && showChange(rating - old, 1) },
  ];
  return [player, ...figures.slice(0, withOld ? 3 : 1)];
}

export function Comparison({ old }: Pick<Preview, 'old'>): ReactElement {
  const drop = (
    <ActionForm action={uploadRatingsAction}>
      <FileDrop
        label="Drop the old ratings here"
        hint="CSV or Excel, with columns headed number and rating"
        megabytes={PAST_FILE_MEGABYTES}
      />
    </ActionForm>
  );
  return (
    <Section title="Beside your old ratings">
      {old ? (
        <>
          <Agreement {...old} />
          <details>
            <summary>Compare with another file</summary>
            {drop}
          </details>
        </>
      ) : (
        drop
      )}
    </Section>
  );
}

function Agreement({
  fileName,
  comparison,
  lapsed,
  notRated,
  strangers,
}: Exclude<Preview['old'], false>): ReactElement {
  const missing = [
    lapsed > 0 && `${showWhole(lapsed)} lapsed`,
    notRated > 0 && `${showWhole(notRated)} with too few sessions here`,
    strangers > 0 && `${showWhole(strangers)} whose number we don’t know`,
  ].filter(Boolean);
  const source = (
    <p>
      {fileName ? `From ${fileName}.` : 'These are the starting ratings, so the new ones lean on them.'}
      {missing.length > 0 && ` On the old list but not on this one: ${missing.join(', ')}.`}
    </p>
  );
  if (!comparison) {
    return (
      <>
        {source}
        <Note tone="warning">
          Nobody is rated on both lists. Check that the file has the same numbers as the results.
        </Note>
      </>
    );
  }
  const { players, typical, close, shift, biggest } = comparison;
  return (
    <>
      {source}
      <Stats
        values={{
          'On both lists': showWhole(players),
          'Typical gap': showFigure(typical, 1),
          [`Within ${CLOSE_RATINGS} points`]: `${Math.round((100 * close) / players)}%`,
        }}
      />
      {Math.abs(shift) >= NOTABLE_SHIFT && (
        <p>
          The new ratings are {showFigure(Math.abs(shift), 1)} {shift > 0 ? 'higher' : 'lower'} on average, which moves
          nobody’s place. The figures above allow for that, and so does the choice of players below.
        </p>
      )}
      <Table
        label="Biggest differences"
        caption="Biggest differences"
        rows={biggest.toSorted((a, b) => gapOf(b) - gapOf(a))}
        columns={ratingColumns(true)}
      />
      <p>A large gap can mean that some of a player’s results are missing, or that they have two numbers.</p>
    </>
  );
}
