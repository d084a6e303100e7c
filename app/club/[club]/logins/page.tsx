import type { ReactElement } from 'react';
import { ActionForm, Submit } from '@/app/_components/action-form';
import { EmailField, RadioField } from '@/app/_components/fields';
import { PageHeader } from '@/app/_components/page-header';
import { WaitingInvitations } from '@/app/_components/waiting-invitations';
import { clubPageHandler } from '@/app/_server/page-handler';
import type { ClubRole } from '@/lib/core/policy';
import { Empty } from '@/lib/reports/empty';
import { ROLE_NAMES } from '@/lib/services/accounts/invite';
import { listClubLogins } from '@/lib/services/accounts/roles';
import { cancelInvitationAction, changeRoleAction, inviteAction, resetAction } from './actions';

export const metadata = { title: 'Directors and logins' };

const ROLES = [
  { value: 'director', label: 'Director', hint: 'Uploads, prints and finalizes results.' },
  { value: 'administrator', label: 'Club administrator', hint: 'Also keeps the members, settings and logins.' },
];

export default clubPageHandler('manageClub', async ({ ctx, club: { id: clubId } }) => {
  const { logins, invitations } = await listClubLogins(ctx, { clubId });
  return (
    <>
      <PageHeader title="Directors and logins" />
      <div className="split">
        <div className="stack loose">
          {logins.length === 0 ? (
            <Empty title="Nobody has a login yet">The first person you invite will be the club's administrator.</Empty>
          ) : (
            <ul className="card plain-list ruled">
              {logins.map((login) => (
                <Login key={login.email} clubId={clubId} {...login} />
              ))}
            </ul>
          )}
          <WaitingInvitations invitations={invitations} cancel={cancelInvitationAction} values={{ clubId }} />
        </div>
        <ActionForm action={inviteAction} values={{ clubId }} className="card stack" clear submit="Invite">
          <h2>Invite someone</h2>
          <EmailField label="Their email address" />
          <RadioField
            name="role"
            label="What may they do?"
            options={ROLES}
            defaultValue={logins.length ? 'director' : 'administrator'}
          />
        </ActionForm>
      </div>
    </>
  );
});

type LoginProps = { clubId: string; name: string; email: string; role: ClubRole };

function Login({ clubId, name, email, role }: LoginProps): ReactElement {
  const other = role === 'director' ? 'administrator' : 'director';
  return (
    <li>
      <p>
        <strong>{name}</strong> <span className="tag">{ROLE_NAMES[role]}</span>
      </p>
      <p className="muted">{email}</p>
      <details>
        <summary>
          Change or remove<span className="visually-hidden"> {name}</span>
        </summary>
        <div className="stack tight">
          <ActionForm action={resetAction} values={{ clubId, email }} submit="Make a new-password link" look="small" />
          <ActionForm action={changeRoleAction} values={{ clubId, email }} className="stack tight">
            <Submit look="small" name="role" value={other}>
              Make them a {ROLE_NAMES[other]}
            </Submit>
            <Submit look="small danger" name="role" value="none">
              Remove from this club now
            </Submit>
          </ActionForm>
        </div>
      </details>
    </li>
  );
}
