import type { ReactElement } from 'react';
import { ActionForm } from '@/app/_components/action-form';
import { FileDrop } from '@/app/_components/file-drop';
import { FileReading } from '@/app/_components/file-question';
import { PageHeader } from '@/app/_components/page-header';
import { LayoutCard } from '@/app/_layouts/layout-card';
import { callService } from '@/app/_server/call-service';
import { openClub } from '@/app/_server/club';
import type { PageProps } from '@/app/_server/query';
import { LIMITS } from '@/lib/core/limits';
import { Empty } from '@/lib/reports/empty';
import { listLayouts } from '@/lib/services/layouts/manage';
import { mapAnew, remove, rename } from './actions';

export const metadata = { title: 'File layouts' };

export default async function LayoutsPage({ params }: PageProps<'club'>): Promise<ReactElement> {
  const club = await openClub(params, 'manageClub');
  const layouts = await callService(listLayouts, { clubId: club.id });
  const editing = { rename, remove, values: { clubId: club.id } };
  return (
    <>
      <PageHeader
        title="File layouts"
        lead="A layout says which column of your own spreadsheet holds what. Say it once, and the next file is recognised."
      />
      <FileReading clubId={club.id} />
      <h2>In use</h2>
      {layouts.length === 0 ? (
        <Empty title="No layouts yet">
          <p>
            USEBIO, ACBLscore, PBN and CARDS files need none. Drop in any other spreadsheet, and you will be asked about
            its columns.
          </p>
        </Empty>
      ) : (
        <ul className="plain-list stack">
          {layouts.map((layout) => (
            <LayoutCard key={layout.id} layout={layout} editing={layout.clubName === null ? undefined : editing} />
          ))}
        </ul>
      )}
      <h2>Add or change a layout</h2>
      <ActionForm action={mapAnew} values={{ clubId: club.id, slug: club.slug }}>
        <FileDrop
          label="Drop a spreadsheet here"
          hint="CSV or .xlsx, of members or results."
          megabytes={LIMITS.membersFileBytes / 2 ** 20}
        />
      </ActionForm>
    </>
  );
}
