import type { ReactElement } from 'react';
import { DEMO_LOGINS, DEMO_PASSWORD } from '@/lib/demo/logins';
import { Section } from '@/lib/reports/section';
import { isSetUp } from '@/lib/services/accounts/first-administrator';
import { ActionForm, Submit, WhenAskedFor } from '../_components/action-form';
import { EmailField } from '../_components/fields';
import { Link } from '../_components/link';
import { Notice } from '../_components/notice';
import { PageHeader } from '../_components/page-header';
import { AuthenticatorCodeField, PasswordField } from '../_components/password-field';
import { pageHandler } from '../_server/page-handler';
import { signInAction } from './actions';

export const metadata = { title: 'Sign in' };

export default pageHandler('browse', async ({ ctx, query: { next = '', changed }, federation }) => {
  const setUp = await isSetUp(ctx, {});
  return (
    <>
      <PageHeader title="Sign in" />
      {changed && <Notice tone="success">Your password is changed. Sign in with it now.</Notice>}
      {!setUp && <Notice title="Nobody has a login yet">Open the link that Overtrick printed when it started.</Notice>}
      <div className="split">
        <ActionForm action={signInAction} values={{ next }} className="card stack">
          <EmailField label="Email address" own />
          <PasswordField label="Password" />
          <WhenAskedFor field="code">
            <AuthenticatorCodeField />
          </WhenAskedFor>
          <Submit>Sign in</Submit>
          <Link href="/sign-in/forgotten">I have forgotten my password</Link>
        </ActionForm>
        <div className="stack loose">
          {federation.invented && <DemoLogins next={next} />}
          <Section title="No login yet?" look="tight">
            <p>
              Players can <Link href="/claim">claim their own page</Link>. Directors are invited by their club.
            </p>
          </Section>
        </div>
      </div>
    </>
  );
});

function DemoLogins({ next }: { next: string }): ReactElement {
  return (
    <Section title="Try the demonstration" look="tight">
      {Object.values(DEMO_LOGINS).map(({ email, role }) => (
        <ActionForm
          key={email}
          action={signInAction}
          values={{ email, password: DEMO_PASSWORD, next }}
          submit={`Be the ${role}`}
          look=""
        />
      ))}
    </Section>
  );
}
