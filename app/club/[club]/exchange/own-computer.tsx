import type { ReactElement } from 'react';
import { ActionForm } from '@/app/_components/action-form';
import { FileDrop } from '@/app/_components/file-drop';
import { ButtonLink } from '@/app/_components/link';
import { Notice } from '@/app/_components/notice';
import { currentFederation } from '@/app/_server/call-service';
import { requestContext } from '@/app/_server/context';
import { showCount, showMoment } from '@/lib/core/display';
import { may } from '@/lib/core/policy';
import { Facts } from '@/lib/reports/labelled-values';
import { Section } from '@/lib/reports/section';
import type { Club } from '@/lib/services/clubs/find';
import type { viewClubExchange } from '@/lib/services/exchange/view';
import { automaticAction, connectAction, mailResultsAction, takeUpdateAction } from './actions';

type View = Extract<Awaited<ReturnType<typeof viewClubExchange>>, { place: 'own-computer' }>;

export async function OwnComputer({ club, view }: { club: Club; view: View }): Promise<ReactElement> {
  const { timeZone } = await currentFederation();
  const values = { clubId: club.id };
  const { actor } = await requestContext();
  return (
    <>
      <Facts
        card
        values={{
          Results:
            view.unsent.length > 0
              ? `${showCount(view.unsent.length, 'finalized event')} not yet confirmed by the centre`
              : 'The centre has every finalized event',
          Deals:
            view.dealsUnsent > 0 &&
            `Those of ${showCount(view.dealsUnsent, 'session')} not yet confirmed by the centre`,
          'The club’s page': view.pageUnsent && 'Changes not yet confirmed by the centre',
          Ratings: view.list ?? 'None yet',
          'Last heard from the centre': view.updateMadeAt ? showMoment(new Date(view.updateMadeAt), timeZone) : 'Never',
        }}
      />
      {view.notes.length > 0 && <Notice title="The centre said of your last file" items={view.notes} />}
      <div className="grid">
        <Section title="1. Send your results" look="card">
          <p>
            At the end of each month, save this file and email it to {view.centreEmail ?? 'the national centre'}. If one
            goes astray, the next makes up for it.
          </p>
          <ButtonLink href={`/club/${club.slug}/exchange/results`} label="Save the results file" look="primary" plain />
          {view.canMail && view.centreEmail && (
            <ActionForm action={mailResultsAction} values={values} submit="Email it from here" look="" />
          )}
        </Section>
        <ActionForm action={takeUpdateAction} values={values} className="card stack">
          <h2>2. Take in the new ratings</h2>
          <FileDrop label="Drop the centre’s update file here" megabytes={25} />
        </ActionForm>
      </div>
      <Section title="When this computer has internet" look="card">
        <p>
          {view.automatic
            ? 'It does both steps by itself, every quarter of an hour.'
            : 'It waits for you to press the button.'}
        </p>
        {view.trouble && <p className="muted">At the last try: {view.trouble}</p>}
        <ActionForm action={connectAction} values={values} submit="Send and fetch now" look="" />
        {may(actor, 'manageClub', club.id) && (
          <ActionForm
            action={automaticAction}
            values={{ ...values, automatic: String(!view.automatic) }}
            submit={view.automatic ? 'Stop it doing so by itself' : 'Let it do so by itself'}
            look="quiet"
          />
        )}
      </Section>
    </>
  );
}
