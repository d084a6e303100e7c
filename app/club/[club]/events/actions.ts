'use server';

import { revalidatePath } from 'next/cache';
import { redirect } from 'next/navigation';
import type { FormState } from '@/app/_components/form-state';
import { deskPath, formText } from '@/app/_server/form';
import { withQuery } from '@/app/_server/query';
import { formAction, submitForm, tryService } from '@/app/_server/submit-form';
import { finalizeEvent } from '@/lib/services/events/finalize';
import { type Received, receiveFile } from '@/lib/services/events/receive-file';
import { discardDraft, reopenEvent } from '@/lib/services/events/reopen';
import { answerSamePlay, replaceEarlier } from '@/lib/services/events/replace';
import { confirmDetails, matchAgain } from '@/lib/services/events/review/details';
import { removeEntry, removeSession } from '@/lib/services/events/review/entries';
import { addNewcomers, choosePlayers } from '@/lib/services/events/review/players';
import { type EventView, viewEvent } from '@/lib/services/events/review/review';
import { answerScoring, rateSessionAnyway } from '@/lib/services/events/review/scoring';
import { chooseScale } from '@/lib/services/events/review/typed-awards';
import { rateTwin } from '@/lib/services/events/review/unrated-twins';
import { putBackEvent, withdrawEvent } from '@/lib/services/events/withdraw';
import { detailsAsText } from './_parts/details';
import { EDITABLE } from './_parts/open-event';
import { eventPath, sessionPath } from './_parts/paths';

function showEvent(form: FormData, done?: string, session = Number(formText(form, 'session'))): never {
  redirect(sessionPath(formText(form, 'slug'), formText(form, 'eventId'), session, done));
}

function pageFor(received: Received, form: FormData): string {
  const desk = deskPath(form);
  switch (received.outcome) {
    case 'draft':
      return sessionPath(formText(form, 'slug'), received.eventId, received.session);
    case 'duplicate':
    case 'read-again':
    case 'deals':
    case 'same-deals':
      return sessionPath(formText(form, 'slug'), received.eventId, received.session, received.outcome);
    case 'deals-waiting':
      return `${desk}/deals/${received.recordId}`;
    case 'members':
      return withQuery(`${desk}/members/load`, { upload: received.uploadId });
    case 'match':
      return withQuery(`${desk}/matches/new`, { upload: received.uploadId });
    case 'unmapped':
      return withQuery(`${desk}/layouts/new`, { upload: received.uploadId, event: formText(form, 'eventId') });
    case 'question':
      return withQuery(`${desk}/uploads/${received.uploadId}`, { event: formText(form, 'eventId') });
    case 'batch':
      return `${desk}/batches/${received.batchId}`;
  }
}

export async function dropFile(_state: FormState, form: FormData): Promise<FormState> {
  return submitForm(receiveFile, form, (received) => redirect(pageFor(received, form)));
}

/** Saves a session's details, and then does what the button that was pressed says. */
export async function saveDetails(_state: FormState, form: FormData): Promise<FormState> {
  const [clubId, eventId] = [formText(form, 'clubId'), formText(form, 'eventId')];
  const report = eventPath(formText(form, 'slug'), eventId, '/report');
  const state = await submitForm(confirmDetails, form, async ({ version }) => {
    const next = formText(form, 'next');
    if (next === 'print') redirect(withQuery(report, { session: formText(form, 'session') }));
    if (next === 'add-session') redirect(eventPath(formText(form, 'slug'), eventId, '/add-session'));
    if (next !== 'finalize') return 'Saved. The draft is kept until you finalize it.';
    const outcome = await tryService(finalizeEvent, { clubId, eventId, version });
    if (!outcome.ok) return { problems: outcome.problems };
    redirect(withQuery(report, { done: 'finalized' }));
  });
  if (!state.problems) return state;
  const now = await tryService(viewEvent, { clubId, eventId });
  if (now.ok && !EDITABLE.includes(now.value.state))
    showEvent(form, typedMore(form, now.value) ? 'not-saved' : 'already');
  // If somebody else has changed the draft, the page must show their changes before the next try.
  revalidatePath('/', 'layout');
  return state;
}

function typedMore(form: FormData, { name, sessions }: EventView): boolean {
  const session = sessions[Number(formText(form, 'session')) - 1];
  const stored = Object.entries(session ? detailsAsText(name, session) : { name });
  return stored.some(([field, value]) => form.has(field) && formText(form, field).trim() !== value);
}

export async function choose(_state: FormState, form: FormData): Promise<FormState> {
  return submitForm(choosePlayers, form);
}

export async function addAllNewcomers(_state: FormState, form: FormData): Promise<FormState> {
  return submitForm(addNewcomers, form, () => showEvent(form, 'added'));
}

export async function lookUpAgain(_state: FormState, form: FormData): Promise<FormState> {
  return submitForm(matchAgain, form, ({ unknown }) =>
    unknown === 0 ? 'Everybody was found.' : `Looked up again. Still unknown: ${unknown}.`,
  );
}

export async function replace(_state: FormState, form: FormData): Promise<FormState> {
  return submitForm(replaceEarlier, form, ({ eventId, session, moved }) =>
    redirect(sessionPath(formText(form, 'slug'), eventId, session, moved ? 'moved' : 'replaced')),
  );
}

export const answerAboutSamePlay = formAction(answerSamePlay);
export const answerAboutScoring = formAction(answerScoring);
export const setScale = formAction(chooseScale);
export const rateAnyway = formAction(rateSessionAnyway);

export async function dropEntry(_state: FormState, form: FormData): Promise<FormState> {
  return submitForm(removeEntry, form, ({ session }) => showEvent(form, 'removed', session));
}

export async function dropSession(_state: FormState, form: FormData): Promise<FormState> {
  return submitForm(removeSession, form, () => showEvent(form, 'removed', 1));
}

export async function discard(_state: FormState, form: FormData): Promise<FormState> {
  return submitForm(discardDraft, form, ({ deleted, withdrawn }) =>
    deleted ? redirect(`${deskPath(form)}?done=deleted`) : showEvent(form, withdrawn ? 'withdrawn' : 'abandoned'),
  );
}

export async function reopen(_state: FormState, form: FormData): Promise<FormState> {
  return submitForm(reopenEvent, form, () => showEvent(form));
}

export async function withdraw(_state: FormState, form: FormData): Promise<FormState> {
  return submitForm(withdrawEvent, form, () => showEvent(form));
}

export async function rateHere(_state: FormState, form: FormData): Promise<FormState> {
  return submitForm(rateTwin, form, () => showEvent(form, 'rated'));
}

export async function putBack(_state: FormState, form: FormData): Promise<FormState> {
  return submitForm(putBackEvent, form, () => showEvent(form, 'put-back'));
}
