import { notFound } from 'next/navigation';
import type { ReactElement } from 'react';
import { ActionForm, Submit } from '@/app/_components/action-form';
import { FileDrop } from '@/app/_components/file-drop';
import { ButtonLink } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { clubPageHandler } from '@/app/_server/page-handler';
import { MAX_MATCH_BYTES } from '@/lib/core/match/match';
import { describeCell, SCORE_TABLE_NAMES, scoreTable, tableDifferences } from '@/lib/core/match/score-tables';
import { may } from '@/lib/core/policy';
import { Section } from '@/lib/reports/section';
import { Table } from '@/lib/reports/table';
import { scoreTableShown } from '@/lib/services/matches/score-tables';
import { viewAnalysisSettings } from '@/lib/services/matches/settings';
import { changeScoreTable } from '../../actions';

export const metadata = { title: 'Score table' };

const STAKES = 'N or V for not vulnerable or vulnerable, then N, D or R for not doubled, doubled or redoubled.';
const ABOUT = {
  bonus: {
    lead: 'The whole score for making a contract.',
    key: `A row is the level and the overtricks. A column is CD, HS or NT for a minor, a major or no trumps, then ${STAKES}`,
  },
  penalty: {
    lead: 'What failing in a contract costs.',
    key: `A row is the number of undertricks. A column is ${STAKES}`,
  },
};

function markedScore({ score, law }: { score: number; law: number }): ReactElement | number {
  if (score === law) return score;
  return (
    <mark>
      <strong>*{score}</strong>
    </mark>
  );
}

export default clubPageHandler<'table'>('runEvents', async ({ ctx, club, params }) => {
  const asked = params.table;
  const name = SCORE_TABLE_NAMES.find((each) => each === asked) ?? notFound();
  const changes = (await viewAnalysisSettings(ctx, { clubId: club.id })).tables[name];
  const { corner, columns, rows } = scoreTable(name, changes);
  const differences = tableDifferences(name, changes);
  const settings = `/club/${club.slug}/matches/settings`;

  return (
    <>
      <PageHeader
        title={`The ${name} table`}
        lead={ABOUT[name].lead}
        back={{ href: settings, label: 'Analysis settings' }}
      >
        <ButtonLink href={`${settings}/tables/${name}/csv`} label="Download as CSV" plain />
      </PageHeader>
      <p>{ABOUT[name].key}</p>
      <Table
        label={`The ${name} table`}
        className="dense match-table"
        rows={rows}
        columns={[
          { heading: corner, rowHeader: true, className: 'board-number', cell: (row) => row.label },
          ...columns.map((heading, index) => ({
            heading,
            figure: true,
            className: index % 3 === 0 ? 'group-start' : undefined,
            cell: ({ cells }: (typeof rows)[number]) => cells[index] && markedScore(cells[index]),
          })),
        ]}
      />
      <Section title="Differences from the Laws" look="tight">
        <Table
          label="Differences from the Laws"
          rows={differences}
          columns={[
            { heading: 'Result, marked * above', rowHeader: true, cell: describeCell },
            { heading: 'Ours', figure: true, cell: ({ score }) => score },
            { heading: 'The Laws', figure: true, cell: ({ law }) => law },
          ]}
          empty={<p>There are none.</p>}
        />
      </Section>
      {may(ctx.actor, 'manageClub', club.id) && (
        <ActionForm
          action={changeScoreTable}
          values={{ clubId: club.id, table: name }}
          startedFrom={scoreTableShown(name, changes)}
        >
          <FileDrop
            label={`Use your own ${name} table`}
            hint="Laid out like the download. Blanks are filled from the Laws."
            megabytes={MAX_MATCH_BYTES / 2 ** 20}
          />
          {differences.length > 0 && (
            <Submit look="" name="reset" value="yes">
              Go back to the Laws’ table
            </Submit>
          )}
        </ActionForm>
      )}
    </>
  );
});
