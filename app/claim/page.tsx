import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactElement } from 'react';
import { ActionForm, Submit } from '../_components/action-form';
import { TextField } from '../_components/fields';
import { PageHeader } from '../_components/page-header';
import { requestContext } from '../_server/context';
import { askForLink, claimWithCode } from './actions';
import { LoginFields } from './login-fields';

export const metadata: Metadata = { title: 'Claim your page' };

export default async function ClaimPage(): Promise<ReactElement> {
  const { actor, mail } = await requestContext();
  if (actor.personId !== null) redirect('/me');
  return (
    <>
      <PageHeader
        title="Claim your page"
        lead="See your statement, your record with each partner and your card play, and choose who sees your rating."
      />
      <div className="grid">
        {mail.enabled && (
          <section className="card stack">
            <h2>By email</h2>
            <p>If your club has your email address, we can send you a link.</p>
            <ActionForm action={askForLink}>
              <TextField name="email" type="email" label="The address that your club has" autoComplete="email" />
              <Submit>Send me a link</Submit>
            </ActionForm>
          </section>
        )}
        <section className="card stack narrow">
          <h2>With a code</h2>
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
            <Submit look={mail.enabled ? '' : 'primary'}>Claim my page</Submit>
          </ActionForm>
        </section>
      </div>
    </>
  );
}
