import { ActionForm } from '@/app/_components/action-form';
import { TextField } from '@/app/_components/fields';
import { ButtonLink } from '@/app/_components/link';
import { Notice } from '@/app/_components/notice';
import { PageHeader } from '@/app/_components/page-header';
import { clubPageHandler } from '@/app/_server/page-handler';
import { showMoment } from '@/lib/core/display';
import { Section } from '@/lib/reports/section';
import { listRivalFacts } from '@/lib/services/exchange/centre/online-edits';
import { listRivalCorrections } from '@/lib/services/exchange/centre/rival-corrections';
import { viewClubExchange } from '@/lib/services/exchange/view';
import { addressesAction, cancelKeyAction, issueKeyAction, mailUpdateAction } from '../actions';
import { RivalCorrection } from './rival-correction';
import { RivalFact } from './rival-fact';

export const metadata = { title: 'A club’s own computer' };

export default clubPageHandler('runCentre', async ({ ctx, club, federation }) => {
  const values = { clubId: club.id };
  const view = await viewClubExchange(ctx, values);
  const key = view.place === 'keyed' ? view : null;
  const rivals = await listRivalCorrections(ctx, values);
  const facts = key ? await listRivalFacts(ctx, values) : [];
  return (
    <>
      <PageHeader
        title={`${club.name}: its own computer`}
        lead={key?.receivedAt && `Its last file came on ${showMoment(key.receivedAt, federation.timeZone)}.`}
        back={{ href: '/centre/exchange', label: 'Clubs without internet' }}
      />
      {key && key.notes.length > 0 && <Notice tone="warning" title="About that file" items={key.notes} />}
      {rivals.map((rival) => (
        <RivalCorrection key={rival.revisionId} club={club} rival={rival} />
      ))}
      {facts.map((rival) => (
        <RivalFact key={rival.personId + rival.fact} clubId={club.id} rival={rival} />
      ))}
      <div className="grid">
        {key && (
          <Section title="Send it the ratings" look="card">
            <ButtonLink href={`/club/${club.slug}/exchange/update`} label="Save the update file" look="primary" plain />
            {key.canMail && key.email && (
              <ActionForm action={mailUpdateAction} values={values} submit="Email it now" look="" />
            )}
            <ActionForm
              action={addressesAction}
              values={values}
              startedFrom={{ email: key.email, centreEmail: key.centreEmail }}
              submit="Save the addresses"
              look=""
            >
              <TextField
                name="email"
                type="email"
                label="The club’s email address"
                hint={key.canMail ? 'Each new list is sent there by itself.' : undefined}
                defaultValue={key.email ?? ''}
              />
              <TextField
                name="centreEmail"
                type="email"
                label="Where the club sends its results"
                defaultValue={key.centreEmail ?? ''}
              />
            </ActionForm>
          </Section>
        )}
        <Section title="Its key" look="card">
          <p>
            {key
              ? `Made on ${showMoment(key.issuedAt, federation.timeZone)}. If the key or the computer is lost, make a new one. The old key stops working at once, and no result is lost.`
              : 'The key file turns a fresh copy of Overtrick into this club’s own computer, with its members, results and ratings.'}
          </p>
          <ActionForm
            action={issueKeyAction}
            values={values}
            submit={key ? 'Replace the key' : 'Make a key'}
            look={key ? 'danger' : 'primary'}
          />
          {key && (
            <details>
              <summary>The club works online now</summary>
              <ActionForm action={cancelKeyAction} values={values} submit="Cancel its key" look="danger" />
            </details>
          )}
        </Section>
      </div>
    </>
  );
});
