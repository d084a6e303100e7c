import type { ReactElement } from 'react';
import { ActionForm, Submit } from '@/app/_components/action-form';
import { CheckField, EmailField } from '@/app/_components/fields';
import { WaitingInvitations } from '@/app/_components/waiting-invitations';
import { Section } from '@/lib/reports/section';
import type { WaitingInvitation } from '@/lib/services/accounts/roles';
import { cancelInvitationAction, inviteAction, removeRoleAction } from '../actions';

interface OfficialsProps {
  office: { leagueId: string; teamId?: string };
  officials: readonly { roleId: string; name: string; email: string }[];
  invitations: readonly WaitingInvitation[];
}

/** A team's captains, or the league's organisers, with the way to invite another. */
export function Officials({ office, officials, invitations }: OfficialsProps): ReactElement {
  return (
    <>
      <Section title={office.teamId ? 'Captains' : 'Organisers'} look="card">
        {officials.map(({ roleId, name, email }) => (
          <ActionForm
            key={roleId}
            action={removeRoleAction}
            values={{ leagueId: office.leagueId, roleId }}
            className="cluster apart"
          >
            <span>
              {name} <span className="muted">{email}</span>
            </span>
            <Submit look="small">Remove</Submit>
          </ActionForm>
        ))}
        <ActionForm action={inviteAction} values={office} clear submit="Invite" look="">
          <EmailField
            label={`Invite ${office.teamId ? 'a captain' : 'an organiser'}`}
            hint="Their email address, which will be their login."
          />
          <CheckField name="byHand" label="Don’t email it: give me the link to pass on" />
        </ActionForm>
      </Section>
      <WaitingInvitations invitations={invitations} cancel={cancelInvitationAction} values={office} />
    </>
  );
}
