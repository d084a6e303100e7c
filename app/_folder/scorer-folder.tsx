'use client';

import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { Section } from '@/lib/reports/section';
import type { DeskClub } from './file-row';
import { type Remembered, recall, remember } from './folder-handle';
import { NewFiles } from './new-files';

interface ScorerFolderProps {
  club: DeskClub;
  timeZone: string;
  /** Give the steps, on the page that is about them. */
  explain?: boolean;
  /** For a browser that can't open a folder. */
  otherwise?: ReactNode;
  /** The drop zone. It comes first until a folder is chosen. */
  children?: ReactNode;
}

const NOT_OPENED = 'The browser would not open that folder. Have the scorer save in another, such as one in Documents.';
const NOT_KEPT = 'The browser could not remember this, so you will have to choose again next time.';

export function ScorerFolder({ club, timeZone, explain, otherwise, children }: ScorerFolderProps): ReactElement {
  const [folder, setFolder] = useState<Remembered | null | 'unsupported'>();
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    if (globalThis.showDirectoryPicker) recall(club.id).then(setFolder, () => setFolder(null));
    else setFolder('unsupported');
  }, [club.id]);

  function keep(next: Remembered | null): void {
    setFolder(next);
    setProblem(undefined);
    remember(club.id, next).catch(() => setProblem(NOT_KEPT));
  }

  const chosen = folder !== 'unsupported' && folder;
  function choose(): void {
    globalThis.showDirectoryPicker?.({ id: 'scorer', mode: 'read' }).then(
      (handle) => keep({ handle, leftOut: chosen ? chosen.leftOut : [] }),
      (error) => error.name !== 'AbortError' && setProblem(NOT_OPENED),
    );
  }

  const trouble = problem && (
    <p className="notice notice-error" role="alert">
      {problem}
    </p>
  );
  const button = (
    <button type="button" className={explain ? 'button primary' : 'button'} onClick={choose}>
      Choose the scorer's folder
    </button>
  );
  return (
    <>
      {chosen && (
        <Section title="From your scorer" look="card no-print">
          {trouble}
          <NewFiles club={club} timeZone={timeZone} folder={chosen} onChange={keep}>
            <button type="button" className="button quiet small" onClick={choose}>
              Choose another folder
            </button>
            <button type="button" className="button quiet small" onClick={() => keep(null)}>
              Stop looking
            </button>
          </NewFiles>
        </Section>
      )}
      {children}
      {folder === 'unsupported' && otherwise}
      {folder === null && trouble}
      {folder === null && !explain && (
        <div className="cluster no-print">
          {button}
          <span className="muted">Do it once, and each session's files appear here by themselves.</span>
        </div>
      )}
      {folder === null && explain && (
        <Section title="On the scoring computer" look="card">
          <ol>
            <li>Choose the folder in which the scorer saves its results. ACBLscore's is called GAMEFILE.</li>
            <li>When the browser asks, let it view the files.</li>
          </ol>
          {button}
          <p className="muted">
            Nothing in the folder is changed, and no file leaves this computer until you choose it.
          </p>
        </Section>
      )}
    </>
  );
}
