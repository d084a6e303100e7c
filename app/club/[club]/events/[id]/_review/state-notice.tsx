import type { ReactElement } from 'react';
import { ActionForm } from '@/app/_components/action-form';
import { Note, Notice } from '@/app/_components/notice';
import { rateHere } from '../../actions';
import type { Scope } from './scope';

const CONFIRMATIONS = new Map([
  ['saved', 'Your changes are in the draft.'],
  ['added', 'The new players have been added, and will be known next time.'],
  ['removed', 'It has been removed from the draft.'],
  ['replaced', 'The corrected results have taken the place of the earlier ones. Look them over, then finalize.'],
  [
    'moved',
    'That session has gone to the event that it corrects, which is now a draft to finalize. These are the rest.',
  ],
  [
    'reread',
    'The file has been read again, and earlier changes kept. History shows what differs. Look it over, then finalize.',
  ],
  ['read-again', 'The file has been read afresh, and your own changes are kept. Look it over, then finalize.'],
  ['abandoned', 'The correction has been abandoned. The finalized results stand as they were.'],
  ['withdrawn', 'It came by the exchange, so it is withdrawn. The other computer will hear of it in the next file.'],
  ['put-back', 'The event has been put back.'],
  ['rated', 'The session is now in the ratings.'],
  ['deals', 'The deals have been added to this event.'],
  ['no-deals', 'The deals have been removed.'],
  ['same-deals', 'This event has those deals already.'],
]);

/** What has just happened, whether the event is being corrected, and whether its play has dropped out of ratings. */
export function StateNotice({ scope: { review, values }, done }: { scope: Scope; done?: string }): ReactElement {
  const confirmation = CONFIRMATIONS.get(done ?? '');
  return (
    <>
      {done === 'duplicate' && (
        <Note tone="warning" title="That file has been uploaded before">
          Nothing was added. This is the event that it made.
        </Note>
      )}
      {done === 'already' && (
        <Note
          title={`Somebody else has already ${review.state === 'withdrawn' ? 'withdrawn' : 'finalized'} this event`}
        >
          The details were the same as yours, so nothing is lost.
        </Note>
      )}
      {done === 'not-saved' && (
        <Note tone="warning" title="Your changes to the details have not been saved">
          Somebody else finalized this event while you had it open. If its name, date or boards are wrong, choose Reopen
          to correct. What you typed will be waiting in the boxes, unless they changed the same thing.
        </Note>
      )}
      {confirmation && <Notice tone="success">{confirmation}</Notice>}
      {review.ratedNowhere.map((session) => (
        <Notice
          key={session}
          tone="warning"
          title={`${review.sessions.length > 1 ? `Session ${session}` : 'This session'} is not rated anywhere`}
        >
          <ActionForm action={rateHere} values={{ ...values, session }} submit="Rate it here">
            <p>
              It was left out of ratings because another event had the same boards. No event that counts has them now.
            </p>
          </ActionForm>
        </Notice>
      ))}
      {review.state === 'reopened' && (
        <Note title={`Reopened: ${review.reason}`}>
          The earlier results go on counting until you finalize this correction.
        </Note>
      )}
    </>
  );
}
