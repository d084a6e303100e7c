import type { ReactElement } from 'react';
import { ActionForm, Submit } from '@/app/_components/action-form';
import { FileReading } from '@/app/_components/file-question';
import { PageHeader } from '@/app/_components/page-header';
import { Pager } from '@/app/_components/pager';
import { LayoutCard } from '@/app/_layouts/layout-card';
import { callService } from '@/app/_server/call-service';
import { type PageProps, readQuery, withQuery } from '@/app/_server/query';
import { Empty } from '@/lib/reports/empty';
import { type LayoutSummary, listAllLayouts } from '@/lib/services/layouts/manage';
import { offer, remove, rename } from './actions';

export const metadata = { title: 'File layouts' };

function Offer({ layout: { id, offered } }: { layout: LayoutSummary }): ReactElement {
  return (
    <ActionForm action={offer} values={{ layoutId: id, offered: String(!offered) }}>
      <Submit look="">{offered ? 'Stop offering it' : 'Offer it to all clubs'}</Submit>
    </ActionForm>
  );
}

export default async function CentreLayoutsPage({ searchParams }: PageProps): Promise<ReactElement> {
  const { own, ofClubs, page, more } = await callService(listAllLayouts, {
    page: (await readQuery(searchParams)).page,
  });
  return (
    <>
      <PageHeader
        title="File layouts"
        lead="Offer one club's layout to all, and no other club with that scoring program is asked about its columns."
      />
      <FileReading />
      <h2>The centre's</h2>
      {own.length === 0 && (
        <Empty title="None yet">
          <p>Those that you offer appear here, as does that of the national members file.</p>
        </Empty>
      )}
      <ul className="plain-list stack">
        {own.map((layout) => (
          <LayoutCard key={layout.id} layout={layout} editing={{ rename, remove }}>
            <Offer layout={layout} />
          </LayoutCard>
        ))}
      </ul>
      <h2>The clubs', newest first</h2>
      {ofClubs.length === 0 && (
        <Empty title="None yet">
          <p>A club makes one when it drops in a spreadsheet of its own.</p>
        </Empty>
      )}
      <ul className="plain-list stack">
        {ofClubs.map((layout) => (
          <LayoutCard key={layout.id} layout={layout}>
            <p>From {layout.clubName}</p>
            <Offer layout={layout} />
          </LayoutCard>
        ))}
      </ul>
      <Pager page={page} more={more} href={(page) => withQuery('/centre/layouts', { page })} />
    </>
  );
}
