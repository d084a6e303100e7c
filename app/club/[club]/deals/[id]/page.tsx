import { redirect } from 'next/navigation';
import { ActionForm, Submit } from '@/app/_components/action-form';
import { ButtonLink } from '@/app/_components/link';
import { Note } from '@/app/_components/notice';
import { PageHeader } from '@/app/_components/page-header';
import { clubPageHandler } from '@/app/_server/page-handler';
import type { Likeness } from '@/lib/core/deals/find-session';
import { capitalized, showDay, showWeekday } from '@/lib/core/display';
import { Section } from '@/lib/reports/section';
import { viewHandRecord } from '@/lib/services/hand-records/waiting';
import { sessionPath } from '../../events/_parts/paths';
import { discardRecord, giveDeals } from '../actions';

export const metadata = { title: 'Hand record' };

const REASONS: Record<Likeness, string | null> = {
  same: 'It has these deals already.',
  leads: 'Its opening leads fit these deals.',
  together: 'Its results came with this file.',
  name: 'Its results file has the same name.',
  date: 'It has the same date.',
  none: null,
  wrong: 'Most of its opening leads are not in the leader’s hand.',
};

export default clubPageHandler<'id'>('runEvents', async ({ ctx, club: { id: clubId, slug }, params, query }) => {
  const recordId = params.id;
  const { fileName, boards, date, joined, choices } = await viewHandRecord(ctx, {
    clubId,
    recordId,
    eventId: query.event,
  });
  if (joined) redirect(sessionPath(slug, joined.eventId, joined.session));
  const values = { clubId, slug, recordId };
  const doubted = choices.some(({ likeness }) => likeness === 'wrong');
  const likely = !doubted && choices.some(({ likeness }) => likeness !== 'none');
  const question = likely ? 'Which session played these deals?' : 'Or were they played in one of these?';
  const desk = `/club/${slug}`;
  return (
    <>
      <PageHeader
        back={{ href: desk, label: 'Desk' }}
        title="Hand record"
        lead={[fileName, capitalized(boards), date && showDay(date)].filter(Boolean).join(' · ')}
      />
      {doubted && (
        <Note tone="warning" title="These don’t seem to be the deals that were played">
          They have not been added. If they are another session’s, they can wait here for its results.
        </Note>
      )}
      {!doubted && !likely && (
        <Note title="These deals are waiting for their results">
          Drop the results on the desk as usual. Players see nothing until those are finalized.
        </Note>
      )}
      {!likely && (
        <p>
          <ButtonLink href={desk} label="Let them wait" look="primary" />
        </p>
      )}
      {choices.length > 0 && (
        <Section title={doubted ? 'Or use them all the same?' : question} look="tight">
          <ul className="plain-list ruled">
            {choices.map(({ eventId, session, version, eventName, several, date, likeness, counting, replaces }) => {
              const name = `${eventName}${several ? `, session ${session}` : ''}`;
              const notes = [
                REASONS[likeness],
                replaces && likeness !== 'same' && 'It has other deals, which these would replace.',
                counting && 'It is finalized.',
              ];
              const fields = { ...values, eventId, session, version, anyway: String(likeness === 'wrong') };
              return (
                <li key={`${eventId} ${session}`}>
                  <ActionForm action={giveDeals} values={fields} className="cluster apart">
                    <div>
                      <strong>{name}</strong>
                      {date && `, ${showWeekday(date)} ${showDay(date)}`}
                      <div className="hint">{notes.filter(Boolean).join(' ')}</div>
                    </div>
                    <Submit look="">
                      Add them here<span className="visually-hidden">: {name}</span>
                    </Submit>
                  </ActionForm>
                </li>
              );
            })}
          </ul>
          {!query.event && <p className="hint">For any other event, drop the file on that event’s own page.</p>}
        </Section>
      )}
      {likely && (
        <p>
          <ButtonLink href={desk} label="Their results are still to come" />
        </p>
      )}
      <ActionForm action={discardRecord} values={values} submit="Delete this hand record" look="quiet" />
    </>
  );
});
