import { ActionForm } from '@/app/_components/action-form';
import { EmailField } from '@/app/_components/fields';
import { PageHeader } from '@/app/_components/page-header';
import { clubPageHandler } from '@/app/_server/page-handler';
import { Section } from '@/lib/reports/section';
import { viewClaim } from '@/lib/services/claims/club-claims';
import { invite, release } from '../actions';
import { SlipsForm } from '../slips-form';

export const metadata = { title: "A player's page" };

const LEADS = {
  claimed: 'This page has been claimed.',
  'has-code': 'They have a code that they have not used. A new one cancels it.',
  unclaimed: 'This page has not been claimed yet.',
  elsewhere: 'You can give them a code once they have a finalized result here. Until then, their home club can.',
};

export default clubPageHandler<'id'>('manageClub', async ({ ctx, club, params }) => {
  const values = { clubId: club.id, membershipId: params.id };
  const { name, email, state, mailEnabled } = await viewClaim(ctx, values);
  return (
    <>
      <div className="no-print">
        <PageHeader
          title={name}
          lead={LEADS[state]}
          back={{ href: `/club/${club.slug}/claim-codes`, label: "Players' pages" }}
        />
      </div>
      {state === 'claimed' && (
        <details>
          <summary>Did the wrong person claim it, or can they no longer sign in?</summary>
          <ActionForm action={release} values={values} submit="Release this page" look="danger">
            <p>
              Their login loses this page, and their partner-finder notices and messages are deleted. Results and the
              privacy choice stay. You can then give a new code.
            </p>
          </ActionForm>
        </details>
      )}
      {(state === 'unclaimed' || state === 'has-code') && (
        <SlipsForm {...values} button="Make a code">
          {mailEnabled && (
            <Section title="Or invite them by email">
              <ActionForm action={invite} values={values} submit="Send the invitation" look="">
                <EmailField
                  label="Their email address"
                  hint="Whoever reads that mail can claim the page."
                  defaultValue={email ?? undefined}
                />
              </ActionForm>
            </Section>
          )}
        </SlipsForm>
      )}
    </>
  );
});
