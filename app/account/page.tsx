import { Section } from '@/lib/reports/section';
import { ROLE_NAMES } from '@/lib/services/accounts/invite';
import { viewOwnAccount } from '@/lib/services/accounts/own-account';
import { ActionForm } from '../_components/action-form';
import { TextField } from '../_components/fields';
import { ButtonLink, Link } from '../_components/link';
import { Notice } from '../_components/notice';
import { PageHeader } from '../_components/page-header';
import { pageHandler } from '../_server/page-handler';
import { changeNameAction, signOutAction, signOutEverywhereAction } from './actions';

export const metadata = { title: 'Your account' };

export default pageHandler('useOwnAccount', async ({ ctx, query: { changed } }) => {
  const account = await viewOwnAccount(ctx, {});
  return (
    <>
      <PageHeader title="Your account" lead={`Signed in as ${account.email}`}>
        <ActionForm action={signOutAction} submit="Sign out" />
      </PageHeader>
      {changed && <Notice tone="success">Your password is changed, and any other computer is signed out.</Notice>}
      <div className="grid">
        <Section title="What you can do" look="card">
          <ul className="plain-list ruled">
            {account.national && (
              <li>
                <Link href="/centre">National centre</Link>: {ROLE_NAMES.national}
              </li>
            )}
            {account.roles.map(({ slug, club, role, suspendedAt }) => (
              <li key={slug}>
                {suspendedAt ? club : <Link href={`/club/${slug}`}>{club}</Link>}: {ROLE_NAMES[role]}{' '}
                {suspendedAt && <span className="tag bad">Club suspended</span>}
              </li>
            ))}
            {[...new Set(Object.values(ctx.actor.leagues))].map((role) => (
              <li key={role}>
                <Link href="/league">Your fixtures and leagues</Link>: {ROLE_NAMES[role]}
              </li>
            ))}
            <li>
              {ctx.actor.personId ? (
                <Link href="/me">See your own rating and results</Link>
              ) : (
                <Link href="/claim">Claim your page as a player</Link>
              )}
            </li>
          </ul>
          <ActionForm action={changeNameAction} startedFrom={{ name: account.name }} submit="Save my name" look="">
            <TextField name="name" label="Your name" defaultValue={account.name} autoComplete="name" />
          </ActionForm>
        </Section>
        <Section title="Signing in" look="card">
          <ButtonLink href="/account/address" label="Change my email address" />
          <ButtonLink href="/account/password" label="Change my password" />
          <p>
            Authenticator-app codes are <strong>{account.usesCodes ? 'on' : 'off'}</strong>. They keep out someone who
            learns your password, and we recommend them to administrators.
          </p>
          <ButtonLink href="/account/codes" label={`Turn codes ${account.usesCodes ? 'off' : 'on'}`} />
          <ActionForm action={signOutEverywhereAction} submit="Sign out everywhere" look="">
            <p>Left yourself signed in at the club, or lost your phone?</p>
          </ActionForm>
        </Section>
      </div>
    </>
  );
});
