import type { ReactElement } from 'react';
import { ActionForm, Submit } from '@/app/_components/action-form';
import { Link } from '@/app/_components/link';
import { showDay } from '@/lib/core/display';
import { SCORE_UNIT_LABELS } from '@/lib/core/results';
import { putBack } from '../../actions';
import styles from './review.module.css';
import type { Scope } from './scope';

export function FinalizedCard({ scope }: { scope: Scope }): ReactElement {
  const { review, sheet, path, values } = scope;
  return (
    <section className="card stack" aria-labelledby="details">
      <h2 id="details">Details</h2>
      <dl className="facts">
        <dt>Date</dt>
        <dd>{sheet.date && showDay(sheet.date)}</dd>
        <dt>Boards</dt>
        <dd>{sheet.boards}</dd>
        {review.kind === 'pairs' && (
          <>
            <dt>Winners</dt>
            <dd>{sheet.winners === 2 ? 'Two' : 'One'}</dd>
          </>
        )}
        <dt>Scores</dt>
        <dd>{sheet.unit ? SCORE_UNIT_LABELS[sheet.unit] : 'Percentages'}</dd>
      </dl>
      {review.state === 'withdrawn' ? (
        <ActionForm action={putBack} values={values}>
          <p>
            {review.withdrawnByCentre
              ? 'The national centre has withdrawn this event'
              : 'This event has been withdrawn'}
            , so it is not public and doesn't count. <Link href={`${path}/history`}>Its history</Link> says why.
          </p>
          <Submit>Put it back</Submit>
        </ActionForm>
      ) : (
        <div className={styles.buttons}>
          <Link className="button primary" href={`${path}/report`}>
            Impact report
          </Link>
          <Link className="button" href={`${path}/reopen`}>
            Reopen to correct
          </Link>
        </div>
      )}
    </section>
  );
}

/** The less common things to do with an event. */
export function EventLinks({ scope, editable }: { scope: Scope; editable: boolean }): ReactElement {
  const { review, sheet, path } = scope;
  const { id, kind, state, sheets } = review;
  const session = `?session=${sheet.number}`;
  const counts = state === 'finalized' || state === 'reopened';
  const links: [shown: boolean, href: string, label: string][] = [
    [editable, `${path}/edit${session}`, 'Edit the whole session, or add a result'],
    [sheet.hasTravellers, `${path}/travellers${session}`, 'Travellers and scorecards'],
    [sheet.hasTravellers && kind === 'pairs', `${path}/imps${session}`, 'IMP analysis'],
    [true, `${path.replace(`/events/${id}`, `/tools/handicaps/${id}`)}${session}`, 'Handicaps and strata'],
    [true, `${path}/export${session}`, 'Export, and masterpoints'],
    [counts, `/events/${id}`, 'Public page'],
    [true, `${path}/history`, 'History'],
    [editable && sheets.length > 1, `${path}/discard${session}`, `Remove session ${sheet.number}`],
    [editable, `${path}/discard`, state === 'draft' ? 'Delete this draft' : 'Abandon this correction'],
    [counts, `${path}/withdraw`, 'Withdraw the event'],
  ];
  return (
    <nav className="stack tight" aria-labelledby="more">
      <h2 id="more">More for this event</h2>
      <ul className={`plain-list ${styles.links}`}>
        {links.map(
          ([shown, href, label]) =>
            shown && (
              <li key={href}>
                <Link href={href}>{label}</Link>
              </li>
            ),
        )}
        {sheet.uploadId && (
          <li>
            <a href={`${path}/file${session}`}>Download the original file</a>
          </li>
        )}
      </ul>
    </nav>
  );
}
