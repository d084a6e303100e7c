import type { ReactElement } from 'react';
import { ActionForm, Submit } from '@/app/_components/action-form';
import { TextField } from '@/app/_components/fields';
import { FindingList } from '@/app/_components/finding-list';
import { PageHeader } from '@/app/_components/page-header';
import { ask } from '@/app/_server/ask';
import { showCount, showFigure, showWhole } from '@/lib/core/display';
import { hasErrors } from '@/lib/core/finding';
import { TableScroll } from '@/lib/reports/table-scroll';
import { previewStartingRatings } from '@/lib/services/lists/past/starting-ratings';
import { loadRatingsAction } from '../../actions';

export const metadata = { title: 'Check the starting ratings' };

export default async function RatingsPreviewPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactElement> {
  const { id: uploadId } = await params;
  const preview = await ask(previewStartingRatings, { uploadId });
  const { fileName, findings, sample, knownPlayers, newPlayers, replaced, suggestedDate } = preview;
  return (
    <>
      <PageHeader
        title="Check the starting ratings"
        lead={`${fileName}. Nothing has been saved yet.`}
        back={{ href: '/centre/past', label: 'Past results and ratings' }}
      />
      <FindingList findings={findings} />
      {!hasErrors(findings) && (
        <div className="split">
          <ActionForm action={loadRatingsAction} values={{ uploadId }} className="card stack">
            <dl className="facts">
              <dt>Players here already</dt>
              <dd>{showWhole(knownPlayers)}</dd>
              <dt>Players to be added, by number</dt>
              <dd>{showWhole(newPlayers)}</dd>
              <dt>Starting ratings replaced</dt>
              <dd>{showWhole(replaced)}</dd>
            </dl>
            <TextField
              name="date"
              type="date"
              label="Date of the ratings"
              hint="The date of the old system’s last list. They fade from that day."
              defaultValue={suggestedDate}
            />
            <Submit>Load {showCount(knownPlayers + newPlayers, 'rating')}</Submit>
          </ActionForm>
          <TableScroll label="The first rows">
            <table>
              <caption>The first rows, as we read them</caption>
              <thead>
                <tr>
                  <th>Number</th>
                  <th className="num">Rating</th>
                  <th className="num">Sessions</th>
                </tr>
              </thead>
              <tbody>
                {sample.map(({ number, rating, sessions }) => (
                  <tr key={number}>
                    <td>{number}</td>
                    <td className="num">{showFigure(rating)}</td>
                    <td className="num">{sessions}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </TableScroll>
        </div>
      )}
    </>
  );
}
