import type { ReactElement } from 'react';
import { ActionForm, Submit } from '@/app/_components/action-form';
import { ButtonLink } from '@/app/_components/link';
import { showCount, showList } from '@/lib/core/display';
import { REFERENCE_LABELS } from '@/lib/core/people/references';
import { Section } from '@/lib/reports/section';
import type { BatchQuestions } from '@/lib/services/batches/answer-players';
import { answer, answerPlayers } from '../actions';

type Props<Key extends keyof BatchQuestions> = Pick<BatchQuestions, Key> & { values: Record<string, string> };

/** What the files' numbers are, or that the members who have them are missing. */
export function NumbersForm({
  files,
  values,
  slug,
  mayLoadMembers,
}: Props<'files'> & { slug: string; mayLoadMembers: boolean }): ReactElement | null {
  const having = (wanted: string) => files.filter(({ findings }) => findings.some(({ code }) => code === wanted));
  const [unclear, unknown] = [having('unclear-references'), having('most-players-unknown')];
  if (unclear.length > 0) {
    return (
      <Section title="What are the players’ numbers?" look="card">
        <p>In {showCount(unclear.length, 'file')} they can be read in more than one way.</p>
        <ActionForm action={answer} values={values} className="cluster answers">
          {Object.entries(REFERENCE_LABELS).map(([value, label]) => (
            <Submit key={value} look="" name="references" value={value}>
              {label}
            </Submit>
          ))}
        </ActionForm>
      </Section>
    );
  }
  if (unknown.length === 0) return null;
  const unread = unknown.some(({ draft }) => !draft?.players?.length);
  return (
    <Section title={`Most players in ${showCount(unknown.length, 'file')} aren’t known`} look="card">
      <p>
        {mayLoadMembers ? 'Load your members file' : 'Ask the club’s administrator to load the members file'}, then
        check the files again.
        {unread
          ? ' If there is none, and the files give national numbers, say so here.'
          : ' Or answer for the players below.'}
      </p>
      <ActionForm action={answer} values={values} className="cluster answers">
        {mayLoadMembers && <ButtonLink href={`/club/${slug}/members/load`} label="Load a members file" />}
        <Submit look="">Check again</Submit>
        {unread && (
          <Submit look="" name="references" value="national">
            They are national numbers
          </Submit>
        )}
      </ActionForm>
    </Section>
  );
}

const NUMBERS_SHOWN = 8;

export function StrangersForm({ strangers, values }: Props<'strangers'>): ReactElement | null {
  if (strangers.length === 0) return null;
  const shown = strangers.slice(0, NUMBERS_SHOWN).map(({ number }) => number ?? '');
  const more = strangers.length > NUMBERS_SHOWN ? [`${strangers.length - NUMBERS_SHOWN} more`] : [];
  const addable = strangers.filter(({ national }) => national).length;
  return (
    <Section title={`${showCount(strangers.length, 'number belongs', 'numbers belong')} to nobody we know`} look="card">
      <p>
        {showList([...shown, ...more])}. An unknown player counts as a newcomer each time.
        {addable > 0 &&
          ' One who is added builds up a rating, and is named by the next members file that has the number.'}
        {addable > 0 && addable < strangers.length && ' Those that can’t be national numbers stay unknown.'}
      </p>
      <ActionForm action={answerPlayers} values={values} className="cluster answers">
        {addable > 0 && (
          <Submit look="" name="strangers" value="new">
            Add {showCount(addable, 'player')} by number
          </Submit>
        )}
        <Submit look="" name="strangers" value="unknown">
          Leave them unknown
        </Submit>
      </ActionForm>
    </Section>
  );
}

export function DoubtsForm({ doubts, moreDoubts, values }: Props<'doubts' | 'moreDoubts'>): ReactElement | null {
  if (doubts.length === 0) return null;
  return (
    <Section title="Who are these players?" look="card">
      <ActionForm action={answerPlayers} values={values} submit="Use these players" look="">
        <p>
          Each answer serves every file.{moreDoubts > 0 && ` ${showCount(moreDoubts, 'more follows', 'more follow')}.`}
        </p>
        {doubts.map(({ key, name, number, national, files, suggestions }) => (
          <div key={key} className="field">
            <label htmlFor={key}>
              {name ? `${name}${number ? `, number ${number}` : ''}` : `Number ${number}`}, in{' '}
              {showCount(files, 'file')}
            </label>
            <select id={key} name="choice">
              <option value="">Choose…</option>
              {suggestions.map(({ id, name, nationalNumber, reason }) => (
                <option key={id} value={`${key}:${id}`}>
                  {[name, nationalNumber].filter(Boolean).join(', ')} ({reason})
                </option>
              ))}
              {(name || (national && !suggestions.some(({ nationalNumber }) => nationalNumber === number))) && (
                <option value={`${key}:new`}>Somebody else: add a new player</option>
              )}
              <option value={`${key}:unknown`}>Leave them unknown</option>
            </select>
          </div>
        ))}
      </ActionForm>
    </Section>
  );
}
