import { toDataURL } from 'qrcode';
import { ActionForm } from '@/app/_components/action-form';
import { PageHeader } from '@/app/_components/page-header';
import { AuthenticatorCodeField, PasswordField } from '@/app/_components/password-field';
import { pageHandler } from '@/app/_server/page-handler';
import { Section } from '@/lib/reports/section';
import { offerAuthenticator } from '@/lib/services/accounts/authenticator';
import { turnOffCodesAction, turnOnCodesAction } from '../actions';

export const metadata = { title: 'Authenticator codes' };

const BACK = { href: '/account', label: 'Your account' };

export default pageHandler('useOwnAccount', async ({ ctx }) => {
  const offer = await offerAuthenticator(ctx, {});
  if (!offer) {
    return (
      <>
        <PageHeader
          title="Turn off authenticator codes"
          lead="Your password alone will then sign you in."
          back={BACK}
        />
        <ActionForm action={turnOffCodesAction} className="card stack narrow" submit="Turn codes off">
          <PasswordField name="currentPassword" label="Your password" />
        </ActionForm>
      </>
    );
  }
  return (
    <>
      <PageHeader
        title="Turn on authenticator codes"
        lead="To sign in you will need your password and six digits from an app on your phone."
        back={BACK}
      />
      <div className="grid">
        <Section title="1. Scan this with the app" look="card">
          {/* biome-ignore lint/performance/noImgElement: a picture made on the spot has nothing to optimise */}
          <img
            src={await toDataURL(offer.uri, { width: 240 })}
            width={240}
            height={240}
            alt="A square code for your authenticator app"
          />
          <p>
            Or type in this key: <code>{offer.key.replace(/(.{4})(?=.)/g, '$1 ')}</code>
          </p>
        </Section>
        <ActionForm action={turnOnCodesAction} className="card stack" submit="Turn codes on">
          <h2>2. Check that it works</h2>
          <AuthenticatorCodeField />
          <PasswordField name="currentPassword" label="Your password" />
        </ActionForm>
      </div>
    </>
  );
});
