import type { ReactElement, ReactNode } from 'react';
import { ActionForm, Submit } from '@/app/_components/action-form';
import { ChangeList } from '@/app/_components/change-list';
import { CheckField, type Choice, RadioField } from '@/app/_components/fields';
import { FileDrop } from '@/app/_components/file-drop';
import { FindingList } from '@/app/_components/finding-list';
import type { FormAction } from '@/app/_components/form-state';
import { Link } from '@/app/_components/link';
import { Notice } from '@/app/_components/notice';
import { showCount, showWhole } from '@/lib/core/display';
import { LIMITS } from '@/lib/core/limits';
import type { LoadPreview, NotReady, PreviewGroup } from '@/lib/core/people/preview';
import { Stats } from '@/lib/reports/labelled-values';
import { type Column, Table } from '@/lib/reports/table';

/** The steps of loading a members file, which are the same for a club and for the centre. */

type Values = Record<string, string>;

export function MembersDrop({ action, values }: { action: FormAction; values?: Values }): ReactElement {
  return (
    <ActionForm action={action} values={values}>
      <FileDrop
        label="Drop the members file here"
        hint="A CARDS members file, or a spreadsheet saved as CSV or .xlsx"
        megabytes={LIMITS.membersFileBytes / 2 ** 20}
      />
    </ActionForm>
  );
}

/** Asks the file's question, or says why it can't be read. The children offer another file. */
export function FileNotReady({
  reading,
  uploadId,
  children,
}: {
  reading: NotReady;
  uploadId: string;
  children: ReactNode;
}): ReactElement {
  const { question, findings } = reading;
  if (!question) {
    return (
      <>
        <FindingList findings={findings} />
        {children}
      </>
    );
  }
  return (
    <form className="stack card">
      <input type="hidden" name="upload" value={uploadId} />
      <RadioField name={question.about} label={question.prompt} options={question.choices} />
      <div>
        <button type="submit" className="button primary">
          Continue
        </button>
      </div>
    </form>
  );
}

/** A long list starts folded, so that the button to save is never far down the page. */
const MOST_UNFOLDED = 12;

const PERSON: Column<PreviewGroup['lines'][number]> = {
  heading: 'Name and national number',
  cell: ({ name, nationalNumber }) => (
    <>
      <strong>{name}</strong> <span className="muted nowrap">{nationalNumber ?? 'no number'}</span>
    </>
  ),
};

const DETAILS: typeof PERSON = {
  heading: 'Details',
  cell: ({ changes, note }) => (
    <>
      <ChangeList changes={changes} ofFile />
      {note}
    </>
  ),
};

function Group({ title, group }: { title: string; group: PreviewGroup }): ReactElement | null {
  const { count, lines } = group;
  if (count === 0) return null;
  const described = lines.some(({ changes, note }) => changes.length > 0 || note);
  return (
    <details open={count <= MOST_UNFOLDED}>
      <summary>
        {title}: {showCount(count, 'person', 'people')}
      </summary>
      <div className="stack tight">
        <Table label={title} rows={lines} columns={[PERSON, described && DETAILS]} />
        {count > lines.length && <p className="muted">And {showCount(count - lines.length, 'other')}.</p>}
      </div>
    </details>
  );
}

const EMPTY_CHOICES = [
  { value: 'keep', label: 'Keep the details that we hold' },
  { value: 'clear', label: 'Empty them, as in the file' },
];

interface MembersPreviewProps {
  preview: LoadPreview;
  action: FormAction;
  values: Values;
  /** What "keep" and "leave" mean here. */
  missingChoices: readonly Choice[];
  /** What happens to a doubtful line that isn't ticked. */
  doubtHint: string;
  cancelHref: string;
  /** Further fields. */
  children?: ReactNode;
}

export function MembersPreview(props: MembersPreviewProps): ReactElement {
  const { preview, action, values, missingChoices, doubtHint, cancelHref, children } = props;
  const { joining, changing, missing, emptied, unchanged, doubts } = preview;
  const counts = {
    Joining: showWhole(joining.count),
    Changing: showWhole(changing.count),
    Missing: showWhole(missing.count),
    Unchanged: showWhole(unchanged),
  };
  const same = joining.count + changing.count + missing.count + emptied.count + doubts.length === 0;
  return (
    <>
      {preview.stale && (
        <Notice tone="warning" title="Nothing was saved">
          The members changed after you checked the file. This is what it would do now.
        </Notice>
      )}
      <Stats values={counts} />
      {same && <Notice tone="success">Everyone in this file is here already, and nobody’s details change.</Notice>}
      <FindingList findings={preview.findings} />
      <Group title="Joining" group={joining} />
      <Group title="Changing" group={changing} />
      <Group title="Missing from the file" group={missing} />
      <Group title="Held here, but empty in the file" group={emptied} />
      <ActionForm action={action} values={{ ...values, version: preview.version }} className="stack card">
        {doubts.length > 0 && (
          <fieldset className="field">
            <legend>These numbers belong to someone with quite another name</legend>
            <span className="hint">{doubtHint}</span>
            {doubts.map(({ line, name, nationalNumber, holder }) => (
              <CheckField
                key={line}
                name="samePerson"
                value={line}
                label={`${name} is the same person as ${holder}`}
                hint={`Line ${line}, number ${nationalNumber}`}
              />
            ))}
          </fieldset>
        )}
        {missing.count > 0 && (
          <RadioField
            name="missing"
            label={`What about the ${showCount(missing.count, 'person', 'people')} missing from the file?`}
            options={missingChoices}
            defaultValue="keep"
          />
        )}
        {emptied.count > 0 && (
          <RadioField
            name="empty"
            label={`The file has empty fields for ${showCount(emptied.count, 'person', 'people')} whose details you hold. What about those?`}
            options={EMPTY_CHOICES}
            defaultValue="keep"
          />
        )}
        {children}
        <div className="cluster">
          <Submit>Save the members</Submit>
          <Link href={cancelHref}>Cancel</Link>
        </div>
      </ActionForm>
    </>
  );
}

/** Confirms a load from the counts that its action put in the address. */
export function LoadedNotice({ query }: { query: Record<string, string | undefined> }): ReactElement | null {
  if (query.joined === undefined) return null;
  const [joined = 0, changed = 0, left = 0, proposed = 0] = [
    query.joined,
    query.changed,
    query.left,
    query.proposed,
  ].map((count) => Number(count) || 0);
  return (
    <Notice tone="success" title="The file is loaded">
      <p>
        {showCount(joined, 'person', 'people')} joined, {showWhole(changed)} changed and {showWhole(left)} left.
        {proposed > 0 &&
          ` The national centre has been asked to agree to ${showCount(proposed, 'change')} of name or number.`}
      </p>
    </Notice>
  );
}
