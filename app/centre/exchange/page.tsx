import type { ReactElement, ReactNode } from 'react';
import { ActionForm } from '@/app/_components/action-form';
import { CheckField } from '@/app/_components/fields';
import { FileDrop } from '@/app/_components/file-drop';
import { ButtonLink, Link } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { pageHandler } from '@/app/_server/page-handler';
import { showCount, showMoment } from '@/lib/core/display';
import { Empty } from '@/lib/reports/empty';
import { Table } from '@/lib/reports/table';
import { viewCentreExchange } from '@/lib/services/exchange/view';
import { takeKeyAction, takeResultsAction } from './actions';

export const metadata = { title: 'Clubs without internet' };

export default pageHandler('runCentre', async ({ ctx, federation }) => {
  const { ownClub, couldBeClub, keyed } = await viewCentreExchange(ctx, {});
  if (ownClub) {
    return (
      <>
        <PageHeader
          title="This is a club’s own computer"
          lead={`It belongs to ${ownClub.name}, and gets its ratings from the national centre.`}
        >
          <ButtonLink href={`/club/${ownClub.slug}/exchange`} label="Send results and fetch ratings" />
        </PageHeader>
        <KeyDrop title="Has the centre sent a new key?">
          <CheckField name="centreRestored" label="The centre has told me that it was restored from a backup" />
        </KeyDrop>
      </>
    );
  }
  return (
    <>
      <PageHeader
        title="Clubs without internet"
        lead="They run Overtrick on their own computer, and exchange signed files with you."
      />
      {couldBeClub && <KeyDrop title="Is this a club’s own computer?" />}
      {keyed.length === 0 ? (
        <Empty title="No club has a key yet">
          <p>
            Open the club under <Link href="/centre/clubs">Clubs</Link>, and choose “Its own computer”.
          </p>
        </Empty>
      ) : (
        <>
          <ActionForm action={takeResultsAction}>
            <FileDrop
              label="Drop the clubs’ results files here"
              hint="As many as you like, in any order."
              multiple
              megabytes={200}
            />
          </ActionForm>
          <Table
            label="Clubs with a key"
            rows={keyed}
            columns={[
              {
                heading: 'Club',
                rowHeader: true,
                cell: ({ slug, name }) => <Link href={`/centre/exchange/${slug}`}>{name}</Link>,
              },
              {
                heading: 'Last file',
                cell: ({ receivedAt, notes }) => (
                  <>
                    {receivedAt ? showMoment(receivedAt, federation.timeZone) : 'None yet'}{' '}
                    {notes.length > 0 && <span className="tag warn">{showCount(notes.length, 'note')}</span>}
                  </>
                ),
              },
            ]}
          />
        </>
      )}
    </>
  );
});

function KeyDrop({ title, children }: { title: string; children?: ReactNode }): ReactElement {
  return (
    <ActionForm action={takeKeyAction} className="card stack">
      <h2>{title}</h2>
      {children}
      <FileDrop
        label="Drop the key file from the national centre here"
        hint="Results that are on this computer are kept, and go in its next file."
        megabytes={25}
      />
    </ActionForm>
  );
}
