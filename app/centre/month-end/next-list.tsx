import type { ReactElement } from 'react';
import { ActionForm, Submit } from '@/app/_components/action-form';
import { ButtonLink, Link } from '@/app/_components/link';
import { Note } from '@/app/_components/notice';
import { currentFederation } from '@/app/_server/call-service';
import { addMonths, monthOf } from '@/lib/core/calendar';
import { showCount, showDay, showMonth } from '@/lib/core/display';
import { Section } from '@/lib/reports/section';
import type { MonthEndView } from '@/lib/services/month-end/view-month-end';
import { listName } from '@/lib/services/ratings/list-name';
import { requestAction } from './actions';

export async function NextList({ view }: { view: MonthEndView }): Promise<ReactElement> {
  const { computedHere, live, latest, due, again, waitsFor, settings } = view;
  const { today } = await currentFederation();
  const thisMonth = monthOf(today);
  const runDay = (month: string): string => showDay(`${month}-${String(settings.runOnDay).padStart(2, '0')}`);
  const outcome =
    settings.publishing === 'automatic' ? 'is published by itself' : 'is made as a trial, for your approval,';
  const dueTitle = describeDue(due);
  const latestLine = latest ? (
    <p>
      The latest list is <Link href={`/lists/${latest.id}`}>{listName(latest)}</Link>, with{' '}
      {showCount(latest.ratedPlayers, 'rated player')}.
    </p>
  ) : (
    <p>No list has been published yet.</p>
  );

  if (!computedHere) {
    return (
      <Section title="Lists come from the national centre" look="card">
        {latest && latestLine}
      </Section>
    );
  }
  if (!live) {
    return (
      <Section title="The portal is not live yet" look="card">
        <p>No list is published until you go live. You can load your past and preview today’s list first.</p>
        <div className="cluster">
          <ButtonLink href="/centre/moving-in" label="Carry on moving in" look="primary" />
        </div>
      </Section>
    );
  }
  if (dueTitle) {
    // Only last month's list waits for its day.
    const when =
      due[0] === addMonths(thisMonth, -1) && Number(today.slice(8)) < settings.runOnDay
        ? `on ${runDay(thisMonth)}`
        : waitsFor
          ? 'once the results are in'
          : 'within the hour';
    return (
      <section className="card stack">
        <h2>{dueTitle}</h2>
        {latestLine}
        {again[0] && (
          <p>
            Older results have arrived, so{' '}
            {again.length === 1 ? 'the list for' : `the ${again.length} reconstructed lists from`} {showMonth(again[0])}{' '}
            will be made again.
          </p>
        )}
        {waitsFor && <Note title="Results are still coming in">{waitsFor}</Note>}
        <p>
          A trial shows the biggest movers and anything odd, and nobody else sees it. If you do nothing,{' '}
          {due.length === 1 ? 'the list' : 'the first list'} {outcome} {when}.
        </p>
        <ActionForm action={requestAction} className="cluster">
          <Submit>Run a trial</Submit>
          <Submit look="" name="publish" value="true">
            {due.length === 1 ? 'Publish without a trial' : `Publish all ${due.length} without a trial`}
          </Submit>
        </ActionForm>
      </section>
    );
  }
  return (
    <Section title={latest ? 'The lists are up to date' : 'No list is due yet'} look="card">
      {latestLine}
      <p>
        The list for {showMonth(thisMonth)} {outcome} on {runDay(addMonths(thisMonth, 1))}. To bring in results or
        corrections sooner, make an update. You see it as a trial first.
      </p>
      <ActionForm action={requestAction} values={{ update: 'true' }} submit="Make a mid-month update" look="" />
    </Section>
  );
}

function describeDue(due: readonly string[]): string | null {
  const [first, last] = [due[0], due.at(-1)];
  if (!first || !last) return null;
  return first === last
    ? `The list for ${showMonth(first)} is due`
    : `${due.length} lists are due, from ${showMonth(first)} to ${showMonth(last)}`;
}
