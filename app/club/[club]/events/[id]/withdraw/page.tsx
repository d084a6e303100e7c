import { ActionForm } from '@/app/_components/action-form';
import { TextField } from '@/app/_components/fields';
import { Notice } from '@/app/_components/notice';
import { PageHeader } from '@/app/_components/page-header';
import { viewUnratedTwins } from '@/lib/services/events/review/unrated-twins';
import { eventPageHandler } from '../../_parts/open-event';
import { withdraw } from '../../actions';

export const metadata = { title: 'Withdraw the event' };

export default eventPageHandler(['finalized', 'reopened'], async ({ ctx, event, path, values }) => {
  const twins = await viewUnratedTwins(ctx, values);
  return (
    <>
      <PageHeader back={{ href: path, label: event.name }} title="Withdraw the event" />
      <p>
        {event.name} will leave the public pages, and the next rating list will be worked out without it. The results
        are kept, so it can be put back. To correct a mistake, reopen it instead.
      </p>
      {event.state === 'reopened' && <p>The correction that is under way is kept too, and comes back with it.</p>}
      {twins.length > 0 && (
        <Notice tone="warning" title="Another event has the same play, and is not rated" items={twins}>
          <p>
            Once you withdraw this event, that play will not be rated anywhere. If it should be, a director of that club
            can then open the other event and choose <b>Rate it here</b>.
          </p>
        </Notice>
      )}
      <ActionForm action={withdraw} values={values} submit="Withdraw the event" look="danger">
        <TextField
          name="reason"
          label="Why is it being withdrawn?"
          hint="It goes in the event's history."
          maxLength={300}
        />
      </ActionForm>
    </>
  );
});
