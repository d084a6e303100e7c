import type { ReactElement } from 'react';
import { ButtonLink } from '@/app/_components/link';
import { withQuery } from '@/app/_server/query';
import { FILE_STATES, type FileState, NEEDS_SOMEBODY } from '@/lib/core/batch/states';
import { showCount, showShortDay } from '@/lib/core/display';
import { describeFinding } from '@/lib/core/finding';
import { Section } from '@/lib/reports/section';
import { type Columns, Table } from '@/lib/reports/table';
import type { FileRow } from '@/lib/services/batches/view';
import { eventPath } from '../../events/_parts/paths';
import styles from './batch.module.css';

const FINDINGS_SHOWN = 3;
/** The page asks these once, above the table. */
const ASKED_ONCE =
  /^((missing|unconfirmed)-(boards|unit|rounds)|scoring-question|unclear-references|most-players-unknown)$/;
const ABOUT_A_PLAYER = /^(unknown-player|bad-check-digit|name-disagrees|matched-by-name|possible-stranger)$/;
const TONES: Partial<Record<FileState, string>> = {
  doubtful: 'warn',
  ready: 'info',
  finalized: 'good',
  members: 'good',
  deals: 'good',
  'deals-waiting': 'warn',
};

interface FileTableProps {
  files: readonly FileRow[];
  slug: string;
  batchId: string;
  mayLoadMembers: boolean;
}

function hrefOf(
  { state, uploadId: upload, eventId, recordId }: FileRow,
  { slug, batchId, mayLoadMembers }: FileTableProps,
): string | null {
  if (state === 'question') return withQuery(`/club/${slug}/uploads/${upload}`, { batch: batchId });
  if (state === 'unmapped') return withQuery(`/club/${slug}/layouts/new`, { upload, batch: batchId });
  if (state === 'members-held' && mayLoadMembers) return withQuery(`/club/${slug}/members/load`, { upload });
  if (state === 'match') return withQuery(`/club/${slug}/matches/new`, { upload });
  if (state === 'deals-waiting') return `/club/${slug}/deals/${recordId}`;
  return eventId && eventPath(slug, eventId);
}

function describe({ eventName, draft }: FileRow): string {
  return [
    draft && !draft.date ? null : eventName,
    draft?.date && `${showShortDay(draft.date)}${draft.dateFromName ? " (from the file's name)" : ''}`,
    draft && draft.sessions > 1 && showCount(draft.sessions, 'session'),
    draft && showCount(draft.entries, 'entry', 'entries'),
    draft?.boards && `${showCount(draft.boards, 'board')}${draft.usualBoards ? ' (as usual)' : ''}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function FileName({ file, href }: { file: FileRow; href: string | null }): ReactElement {
  return (
    <>
      {href ? <a href={href}>{file.name}</a> : file.name}
      <div className="small muted">{describe(file)}</div>
    </>
  );
}

function Outcome({ file, href }: { file: FileRow; href: string | null }): ReactElement {
  const { draft, state } = file;
  const askedAbove = (code: string): boolean =>
    ASKED_ONCE.test(code) ||
    (/^(missing|unconfirmed)-date$/.test(code) && (draft?.sessions === 1 || Boolean(draft?.dateReadings))) ||
    (ABOUT_A_PLAYER.test(code) &&
      (Boolean(draft?.players?.length) || file.findings[0]?.code === 'most-players-unknown'));
  const own = file.findings.filter(({ code }) => !draft || !askedAbove(code));
  const findings = state === 'finalized' ? [] : [...new Set(own.map(describeFinding))];
  const tone = NEEDS_SOMEBODY.includes(file.state) ? 'bad' : (TONES[file.state] ?? '');
  return (
    <>
      <span className={`tag ${tone}`}>{FILE_STATES[file.state]}</span>
      {findings.slice(0, FINDINGS_SHOWN).map((line) => (
        <div key={line} className="small">
          {line}
        </div>
      ))}
      {findings.length > FINDINGS_SHOWN && <div className="small muted">There is more{href && ' on its page'}.</div>}
    </>
  );
}

const OPEN_ONE = {
  question: { need: 'an alphabet or a sheet to be chosen', label: 'Choose now' },
  unmapped: { need: 'columns to be named', label: 'Name the columns' },
};

/** For the questions that are answered on one file's page, and then serve every file like it. */
export function OpenOne(props: FileTableProps): ReactElement[] {
  return Object.entries(OPEN_ONE).flatMap(([state, { need, label }]) => {
    const [first, ...others] = props.files.filter((file) => file.state === state);
    if (!first || others.length === 0) return [];
    return (
      <Section key={state} title={`${showCount(others.length + 1, 'file')} have ${need}`} look="card">
        <p>Answer for {first.name}, and every file like it is read too.</p>
        <div className="cluster">
          <ButtonLink href={hrefOf(first, props) ?? ''} label={label} look="primary" />
        </div>
      </Section>
    );
  });
}

/** The files that need attention come first. */
export function FileTable(props: FileTableProps): ReactElement {
  const order = Object.keys(FILE_STATES);
  const files = props.files.toSorted((a, b) => order.indexOf(a.state) - order.indexOf(b.state));
  const columns: Columns<FileRow> = [
    { heading: 'File', rowHeader: true, cell: (file) => <FileName file={file} href={hrefOf(file, props)} /> },
    { heading: 'Outcome', cell: (file) => <Outcome file={file} href={hrefOf(file, props)} /> },
  ];
  return <Table label="Files" className={styles.files} rows={files} columns={columns} />;
}
