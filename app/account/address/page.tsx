import { ActionForm } from '@/app/_components/action-form';
import { EmailField } from '@/app/_components/fields';
import { Note } from '@/app/_components/notice';
import { PageHeader } from '@/app/_components/page-header';
import { PasswordField } from '@/app/_components/password-field';
import { pageHandler } from '@/app/_server/page-handler';
import { Section } from '@/lib/reports/section';
import { viewOwnAddress } from '@/lib/services/mail/address';
import { changeAddressAction, sendAddressLinkAction } from '../actions';

export const metadata = { title: 'Your email address' };

export default pageHandler('useOwnAccount', async ({ ctx, query }) => {
  const { signInWith, confirmed, awaited, refused, portalSendsMail } = await viewOwnAddress(ctx, {});
  return (
    <>
      <PageHeader title="Your email address" back={{ href: '/account', label: 'Your account' }} />
      {query.confirmed && confirmed && !awaited && <Note tone="success">Thank you. Your address is confirmed.</Note>}
      {refused && <Note tone="warning">The mailbox {refused} turned our last email away. Check its spelling.</Note>}
      <div className="grid">
        <Section title="At present" look="card">
          <p>
            You sign in with <strong>{signInWith}</strong>.
          </p>
          {portalSendsMail && (
            <p>
              {confirmed
                ? `Results and messages go to ${confirmed === signInWith ? 'the same address' : confirmed}.`
                : 'We send no results or messages until you confirm an address.'}
            </p>
          )}
          {portalSendsMail && (awaited || refused || !confirmed) && (
            <ActionForm
              action={sendAddressLinkAction}
              submit={awaited ? 'Send the link again' : 'Send me a link'}
              look=""
            >
              {awaited && <p>We are waiting for you to open the link for {awaited}.</p>}
            </ActionForm>
          )}
        </Section>
        <Section title="Change it" look="card">
          <ActionForm action={changeAddressAction} submit="Change my address" clear>
            <EmailField
              label="New email address"
              hint={
                portalSendsMail
                  ? 'You may share it with another player. You then go on signing in as you do now.'
                  : undefined
              }
            />
            <PasswordField name="currentPassword" label="Your password" />
          </ActionForm>
        </Section>
      </div>
    </>
  );
});
