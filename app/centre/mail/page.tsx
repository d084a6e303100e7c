import { ActionForm } from '@/app/_components/action-form';
import { PageHeader } from '@/app/_components/page-header';
import { pageHandler } from '@/app/_server/page-handler';
import { capitalized, showCount, showMoment } from '@/lib/core/display';
import { Section } from '@/lib/reports/section';
import { Table } from '@/lib/reports/table';
import { viewMail, viewTrouble } from '@/lib/services/mail/trouble';
import { discardAction, restartAction, sendTestAction } from './actions';

export const metadata = { title: 'Email and jobs' };

export default pageHandler('runCentre', async ({ ctx, federation }) => {
  const { failure, stopped } = await viewTrouble(ctx, {});
  const { portalSendsMail, waiting, refused } = await viewMail(ctx, {});
  return (
    <>
      <PageHeader title="Email and jobs" back={{ href: '/centre/settings', label: 'More' }} />
      <Section title="Email" look="card">
        {!portalSendsMail && <p>No mail server is set, so the portal sends no email. Whoever runs it can set one.</p>}
        {portalSendsMail && !failure && <p>The mail server has reported no fault.</p>}
        {failure && (
          <>
            <p>
              No email has gone since the first failure, on {showMoment(failure.since, federation.timeZone)}. We keep
              trying. Give this to whoever runs the portal:
            </p>
            <p>
              <code>{failure.reason}</code>
            </p>
          </>
        )}
        {waiting > 0 && <p>Waiting to go to players: {showCount(waiting, 'email')}.</p>}
        {portalSendsMail && <ActionForm action={sendTestAction} submit="Send me a test email" />}
      </Section>
      {refused.length > 0 && (
        <Section title="Addresses that turned our email away">
          <Table
            label="Addresses that turned our email away"
            rows={refused}
            columns={[
              { heading: 'Name', rowHeader: true, cell: ({ name }) => name },
              { heading: 'Address', cell: ({ address }) => address },
              { heading: 'Answer', cell: ({ reason }) => reason },
            ]}
          />
        </Section>
      )}
      <Section title="Jobs" look="card">
        {stopped.length === 0 ? (
          <p>The portal reads batches and makes lists in the background. None of that work has stopped.</p>
        ) : (
          <>
            <p>These kept failing, so they have been stopped. Try them again once the cause is put right.</p>
            <ul className="plain-list ruled">
              {stopped.map(({ name, count, reason }) => (
                <li key={name}>
                  <strong>{capitalized(name.replaceAll('-', ' '))}</strong>
                  {count > 1 && ` (${count})`}
                  {reason && `: ${reason}`}
                </li>
              ))}
            </ul>
            <ActionForm action={restartAction} submit="Try them again" />
            <details>
              <summary>They are no longer needed</summary>
              <ActionForm action={discardAction} submit="Give them up" look="danger" />
            </details>
          </>
        )}
      </Section>
    </>
  );
});
