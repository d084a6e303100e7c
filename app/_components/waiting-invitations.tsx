import type { ReactNode } from 'react';
import { showMoment } from '@/lib/core/display';
import { Section } from '@/lib/reports/section';
import type { WaitingInvitation } from '@/lib/services/accounts/roles';
import { currentFederation } from '../_server/call-service';
import { ActionForm, Submit } from './action-form';
import type { FormAction } from './form-state';

interface WaitingInvitationsProps {
  invitations: readonly WaitingInvitation[];
  cancel: FormAction;
  values?: Record<string, string>;
}

export async function WaitingInvitations({ invitations, cancel, values }: WaitingInvitationsProps): Promise<ReactNode> {
  if (invitations.length === 0) return null;
  const { timeZone } = await currentFederation();
  return (
    <Section title="Invited, but not yet in">
      <ul className="card plain-list ruled">
        {invitations.map(({ id, email, expiresAt }) => (
          <li key={id}>
            <ActionForm action={cancel} values={{ ...values, invitationId: id }} className="cluster apart">
              <span>
                {email} <span className="muted">until {showMoment(expiresAt, timeZone)}</span>
              </span>
              <Submit look="small">Cancel the invitation</Submit>
            </ActionForm>
          </li>
        ))}
      </ul>
    </Section>
  );
}
