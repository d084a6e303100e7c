import type { ReactElement } from 'react';
import { withQuery } from '@/app/_server/query';
import { FILE_STATES, type FileState, NEEDS_SOMEBODY } from '@/lib/core/batch/states';
import { showCount, showShortDay } from '@/lib/core/display';
import { describeFinding } from '@/lib/core/finding';
import { TableScroll } from '@/lib/reports/table-scroll';
import type { FileRow } from '@/lib/services/batches/view';
import { eventPath } from '../../events/_parts/paths';
import styles from './batch.module.css';

const FINDINGS_SHOWN = 3;
const TONES: Partial<Record<FileState, string>> = {
  doubtful: 'warn',
  ready: 'info',
  finalized: 'good',
  members: 'good',
};

interface FileTableProps {
  files: readonly FileRow[];
  slug: string;
  batchId: string;
  mayLoadMembers: boolean;
}

function hrefOf(
  { state, uploadId: upload, eventId }: FileRow,
  { slug, batchId, mayLoadMembers }: FileTableProps,
): string | null {
  if (state === 'unmapped') return withQuery(`/club/${slug}/layouts/new`, { upload, batch: batchId });
  if (state === 'members-held' && mayLoadMembers) return withQuery(`/club/${slug}/members/load`, { upload });
  if (state === 'match') return withQuery(`/club/${slug}/matches/new`, { upload });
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

/** What needs somebody comes first. */
export function FileTable(props: FileTableProps): ReactElement {
  const order = Object.keys(FILE_STATES);
  return (
    <TableScroll label="Files">
      <table className={styles.files}>
        <thead>
          <tr>
            <th scope="col">File</th>
            <th scope="col">Outcome</th>
          </tr>
        </thead>
        <tbody>
          {props.files
            .toSorted((a, b) => order.indexOf(a.state) - order.indexOf(b.state))
            .map((file) => {
              const href = hrefOf(file, props);
              const findings = file.state === 'finalized' ? [] : [...new Set(file.findings.map(describeFinding))];
              return (
                <tr key={file.id}>
                  <th scope="row">
                    {href ? <a href={href}>{file.name}</a> : file.name}
                    <div className="small muted">{describe(file)}</div>
                  </th>
                  <td>
                    <span className={`tag ${NEEDS_SOMEBODY.includes(file.state) ? 'bad' : (TONES[file.state] ?? '')}`}>
                      {FILE_STATES[file.state]}
                    </span>
                    {findings.slice(0, FINDINGS_SHOWN).map((line) => (
                      <div key={line} className="small">
                        {line}
                      </div>
                    ))}
                    {findings.length > FINDINGS_SHOWN && (
                      <div className="small muted">There is more{href && ' on its page'}.</div>
                    )}
                  </td>
                </tr>
              );
            })}
        </tbody>
      </table>
    </TableScroll>
  );
}
