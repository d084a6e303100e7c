'use client';

import { type ReactElement, useState } from 'react';
import { useFormScope } from '@/app/_components/action-form';
import { CopyBox } from '@/app/_components/copy-box';
import { TextField } from '@/app/_components/fields';
import { Note } from '@/app/_components/notice';
import { isInClear, sendCommands } from '@/lib/core/folder/send-command';
import { Section } from '@/lib/reports/section';

/** Inside the form that makes a token, whose answer it puts into the command. */
export function SendCommand({ baseUrl }: { baseUrl: string }): ReactElement {
  const { copy: token } = useFormScope();
  const [folder, setFolder] = useState('');
  const { windows, unix } = sendCommands({ folder, baseUrl, token: token ?? 'YOUR-TOKEN' });
  return (
    <Section title="Start it on the scoring computer" look="card">
      <p>
        Overtrick must be installed there. Results then wait on the desk as drafts.
        {!token && ' Make a token above, and it is filled in here.'}
      </p>
      <div className="needs-script">
        <TextField
          name="folder"
          label="The folder in which the scorer saves its results"
          hint="Paste it from the address bar of File Explorer."
          autoComplete="off"
          onChange={({ target }) => setFolder(target.value)}
          // It belongs to no form, so Enter here makes no token, and making one does not empty it.
          form="none"
        />
      </div>
      {isInClear(new URL(baseUrl)) && (
        <Note tone="warning">
          This portal's address is not encrypted, so use the command only on a network that you trust.
        </Note>
      )}
      <h3>On Windows</h3>
      <CopyBox text={windows} />
      <ol>
        <li>
          Paste this into Notepad, and save it on the desktop as <code>send-results.cmd</code>.
        </li>
        <li>Double-click that file, and leave its window open.</li>
        <li>
          To start it with Windows, press Windows and R, type <code>shell:startup</code>, and move the file into the
          folder that opens.
        </li>
      </ol>
      <details>
        <summary>On a Mac or Linux</summary>
        <CopyBox text={unix} />
      </details>
    </Section>
  );
}
