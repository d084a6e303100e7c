import { ActionForm } from '@/app/_components/action-form';
import { FileDrop } from '@/app/_components/file-drop';
import { ButtonLink } from '@/app/_components/link';
import { PageHeader } from '@/app/_components/page-header';
import { clubPageHandler } from '@/app/_server/page-handler';
import { showMoment } from '@/lib/core/display';
import { Empty } from '@/lib/reports/empty';
import { Section } from '@/lib/reports/section';
import { viewClubExchange } from '@/lib/services/exchange/view';
import { takeResultsAction } from './actions';
import { OwnComputer } from './own-computer';

export const metadata = { title: 'Working without internet' };

export default clubPageHandler('runEvents', async ({ ctx, club, federation }) => {
  const view = await viewClubExchange(ctx, { clubId: club.id });
  return (
    <>
      <PageHeader title="Working without internet" />
      {view.place === 'own-computer' && <OwnComputer club={club} view={view} />}
      {view.place === 'online' && (
        <Empty title="Your club works online">
          <p>
            If the club room has no internet, Overtrick can run on the club’s own computer and send its results once a
            month. Ask the national centre for a key file.
          </p>
        </Empty>
      )}
      {view.place === 'keyed' && (
        <div className="grid">
          <ActionForm action={takeResultsAction} values={{ clubId: club.id }} className="card stack">
            <h2>1. Hand in the club’s results</h2>
            <p>
              {view.receivedAt
                ? `The last file came on ${showMoment(view.receivedAt, federation.timeZone)}.`
                : 'No file has come yet.'}
            </p>
            <FileDrop label="Drop the file from the club’s computer here" megabytes={25} />
          </ActionForm>
          <Section title="2. Take the ratings back" look="card">
            <p>Save this file, and drop it in on the club’s computer.</p>
            <ButtonLink href={`/club/${club.slug}/exchange/update`} label="Save the update file" plain />
          </Section>
        </div>
      )}
    </>
  );
});
