import { ActionForm } from '@/app/_components/action-form';
import { RadioField } from '@/app/_components/fields';
import { Link } from '@/app/_components/link';
import { Bullets, Notice } from '@/app/_components/notice';
import { PageHeader } from '@/app/_components/page-header';
import { QueryForm } from '@/app/_components/query-form';
import { withQuery } from '@/app/_server/query';
import { tryService } from '@/app/_server/submit-form';
import { capitalized, showDay } from '@/lib/core/display';
import { CHOICES } from '@/lib/core/review/merge/three-way';
import { Empty } from '@/lib/reports/empty';
import { previewReplacement, replaceableSessions } from '@/lib/services/events/replace';
import { chosenSession, eventPageHandler } from '../../_parts/open-event';
import { Replacement } from '../../_parts/replacement';
import { replace } from '../../actions';

export const metadata = { title: 'Replace earlier results' };

const dated = (name: string, date: string | null): string => (date ? `${name} of ${showDay(date)}` : name);

export default eventPageHandler(['draft', 'reopened', 'finalized'], async ({ ctx, event, path, values, query }) => {
  const session = chosenSession(event, query.session).number;
  const header = (title: string, lead?: string) => (
    <PageHeader back={{ href: path, label: event.name }} title={title} lead={lead} />
  );
  const [earlierEventId = '', earlierSession] = query.earlier?.split('.') ?? [];
  const input = { ...values, session, earlierEventId, earlierSession };
  const asked = query.earlier ? await tryService(previewReplacement, input) : null;

  if (!asked?.ok) {
    const options = (await replaceableSessions(ctx, { ...values, session })).map((each) => ({
      value: `${each.eventId}.${each.session}`,
      label: `${dated(each.name, each.date)}${each.several ? `, session ${each.session}` : ''}`,
    }));
    return (
      <>
        {header('Replace earlier results', 'You will see what would change before anything does.')}
        {asked && <Notice tone="error">{asked.problems[0]?.message}</Notice>}
        {options.length === 0 ? (
          <Empty title={`The club has no other ${event.kind} results to replace`} />
        ) : (
          <QueryForm className="stack" submit="Continue" primary keep={{ session }}>
            <RadioField name="earlier" label="Which results do these replace?" options={options} />
          </QueryForm>
        )}
      </>
    );
  }

  const { conflicts, seen, name, date } = asked.value;
  const title = `Replace ${dated(name, date)}`;
  const here = { session, earlier: query.earlier, seen };
  // Answers to the questions of an older page would fall on other questions.
  const answers = conflicts.map((_, index) =>
    CHOICES.find((each) => query.seen === seen && each === (query[`choice${index}`] ?? query.all)),
  );
  const choice = answers.flatMap((answer) => answer ?? []);
  if (choice.length < conflicts.length) {
    return (
      <>
        {header(title, 'The new file changes things that you had changed too. Choose which stands.')}
        {answers.some(Boolean) && <Notice tone="error">Choose one of the two for each.</Notice>}
        {conflicts.length > 2 && (
          <p className="cluster">
            <Link href={withQuery(`${path}/replace`, { ...here, all: 'mine' })}>Keep mine for all</Link>
            <Link href={withQuery(`${path}/replace`, { ...here, all: 'file' })}>Take the new file’s for all</Link>
          </p>
        )}
        <QueryForm className="stack" submit="Continue" primary keep={here}>
          {conflicts.map(({ what, mine, file }, index) => (
            <RadioField
              key={`${what} ${mine} ${file}`}
              name={`choice${index}`}
              label={what}
              defaultValue={answers[index]}
              options={[
                { value: 'mine', label: capitalized(mine), hint: 'Yours' },
                { value: 'file', label: capitalized(file), hint: 'The new file’s' },
              ]}
            />
          ))}
        </QueryForm>
      </>
    );
  }

  const preview = choice.includes('file') ? await previewReplacement(ctx, { ...input, choice }) : asked.value;
  return (
    <>
      {header(title, 'This is what will change.')}
      <Replacement preview={preview} label="Before and now" />
      {conflicts.length > 0 && (
        <div>
          <p>You chose:</p>
          <Bullets
            items={conflicts.map((conflict, index) => `${conflict.what}: ${conflict[choice[index] ?? 'mine']}`)}
          />
        </div>
      )}
      <ActionForm action={replace} values={{ ...input, seen }} submit="Replace the earlier results" look="primary">
        {conflicts.map(({ what, mine, file }, index) => (
          <input key={`${what} ${mine} ${file}`} type="hidden" name="choice" value={choice[index]} />
        ))}
      </ActionForm>
    </>
  );
});
