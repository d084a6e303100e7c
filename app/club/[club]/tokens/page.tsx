import { ActionForm, Submit } from '@/app/_components/action-form';
import { TextField } from '@/app/_components/fields';
import { PageHeader } from '@/app/_components/page-header';
import { clubPageHandler } from '@/app/_server/page-handler';
import { showMoment } from '@/lib/core/display';
import { Section } from '@/lib/reports/section';
import { listTokens } from '@/lib/services/api/tokens';
import { create, revoke } from './actions';
import { SendCommand } from './send-command';

export const metadata = { title: 'Send results unattended' };

export default clubPageHandler('manageClub', async ({ ctx, club: { id: clubId, slug }, federation }) => {
  const { tokens, baseUrl } = await listTokens(ctx, { clubId });
  return (
    <>
      <PageHeader
        title="Send results unattended"
        lead="The scoring computer can send each file by itself. It needs a token: a password that lets a program send and finalize this club's results."
        back={{ href: `/club/${slug}/scorer`, label: 'Scoring program' }}
      />
      <ActionForm action={create} values={{ clubId }} clear>
        <TextField name="label" label="Where will it be used?" hint="Such as “Scoring laptop”." autoComplete="off" />
        <Submit>Make a token</Submit>
        <SendCommand baseUrl={baseUrl} />
      </ActionForm>
      {tokens.length > 0 && (
        <Section title="Tokens in use">
          <ul className="card plain-list ruled">
            {tokens.map(({ id, label, createdAt, usedAt }) => (
              <li key={id}>
                <strong>{label}</strong>
                <div className="muted">
                  Made {showMoment(createdAt, federation.timeZone)}.{' '}
                  {usedAt ? `Last used ${showMoment(usedAt, federation.timeZone)}.` : 'Not used yet.'}
                </div>
                <details>
                  <summary>
                    Revoke<span className="visually-hidden"> {label}</span>
                  </summary>
                  <ActionForm action={revoke} values={{ clubId, tokenId: id }} submit="Revoke this token" look="danger">
                    <p>It stops working at once. The results that it has sent stay.</p>
                  </ActionForm>
                </details>
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Section title="For programmers" look="tight">
        <p>
          A program of your own posts each results file to <code>{baseUrl}/api/v1/uploads</code>, with the header{' '}
          <code>Authorization: Bearer TOKEN</code>. The file then waits on the desk as a draft. The{' '}
          <a href="/api/v1/openapi.json">OpenAPI file</a> has the rest.
        </p>
      </Section>
    </>
  );
});
