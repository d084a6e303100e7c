import { redirect } from 'next/navigation';
import { Section } from '@/lib/reports/section';
import { ActionForm, Submit } from '../_components/action-form';
import { TextField } from '../_components/fields';
import { PageHeader } from '../_components/page-header';
import { pageHandler } from '../_server/page-handler';
import { askForLink, claimWithCode } from './actions';
import { LoginFields } from './login-fields';

export const metadata = { title: 'Claim your page' };

export default pageHandler('browse', ({ ctx }) => {
  if (ctx.actor.personId !== null) redirect('/me');
  return (
    <>
      <PageHeader
        title="Claim your page"
        lead="See your statement, your record with each partner and where your points go, and choose who sees your rating."
      />
      <div className="grid">
        {ctx.mail.enabled && (
          <Section title="By email" look="card">
            <p>If your club has your email address, we can send you a link.</p>
            <ActionForm action={askForLink} submit="Send me a link">
              <TextField name="email" type="email" label="The address that your club has" autoComplete="email" />
            </ActionForm>
          </Section>
        )}
        <Section title="With a code" look="card narrow">
          <p>Your club's administrator can give you one.</p>
          <ActionForm action={claimWithCode}>
            <TextField
              name="code"
              label="Code"
              hint="Three groups of four."
              autoComplete="off"
              autoCapitalize="characters"
              spellCheck={false}
            />
            <TextField name="surname" label="Your surname" autoComplete="family-name" />
            <LoginFields />
            <Submit look={ctx.mail.enabled ? '' : 'primary'}>Claim my page</Submit>
          </ActionForm>
        </Section>
      </div>
    </>
  );
});
