import { formatDistanceStrict } from 'date-fns';
import type { ReactElement } from 'react';
import { ActionForm } from '@/app/_components/action-form';
import { TextField } from '@/app/_components/fields';
import { ButtonLink } from '@/app/_components/link';
import { Note } from '@/app/_components/notice';
import { PageHeader } from '@/app/_components/page-header';
import { pageHandler } from '@/app/_server/page-handler';
import { showFigure, showMoment } from '@/lib/core/display';
import { Empty } from '@/lib/reports/empty';
import { Section } from '@/lib/reports/section';
import { Table } from '@/lib/reports/table';
import { currentRuntime } from '@/lib/server/runtime';
import { backupFolder, daysKept, newestKept, savedBackups } from '@/lib/services/backups/saved';
import { type Place, viewBackups } from '@/lib/services/backups/status';
import { secondFolderAction } from './actions';

export const metadata = { title: 'Backups' };

const WRAP = { overflowWrap: 'anywhere' } as const;

export default pageHandler('runCentre', async ({ ctx, federation: { timeZone } }) => {
  const { dataDir } = currentRuntime();
  const { host, first, second } = await viewBackups(ctx, {});
  const time = { now: ctx.clock(), timeZone };
  return (
    <>
      <PageHeader title="Backups" lead="One file holds everything: clubs, members, results, lists and logins.">
        <ButtonLink href="/centre/backups/download" label="Download a backup" look="primary" plain />
      </PageHeader>
      <div className="grid">
        <Section title="Automatic backups" look="card">
          <LastBackup place={first} {...time} />
          <p>The portal makes one soon after each change, when it stops, and before an upgrade.</p>
          {first && (
            <p>
              The newest {newestKept}, and the last of each of {daysKept} days, are kept in{' '}
              <code style={WRAP}>{first.folder}</code>
              {dataDir ? '.' : ` on ${host}.`}
            </p>
          )}
        </Section>
        <Section title="A second folder" look="card">
          {second ? (
            <LastBackup place={second} {...time} />
          ) : (
            <p>A copy on another disk, such as a memory stick, will outlive this computer.</p>
          )}
          <ActionForm
            action={secondFolderAction}
            startedFrom={{ folder: second?.folder ?? null }}
            submit={dataDir ? 'Save, and copy now' : 'Save'}
            look=""
          >
            <TextField
              name="folder"
              label="Copy every backup to this folder"
              hint="Its whole path, on the portal’s computer. Backups hold members’ contact details, so choose a private place."
              defaultValue={second?.folder ?? ''}
            />
          </ActionForm>
        </Section>
      </div>
      <Section title="The recovery key">
        <p>
          Authenticator codes and the keys of clubs without internet are locked inside each backup. To unlock them on
          another computer, you need this key. Save it once, and keep it apart from the backups.
        </p>
        <p>
          <ButtonLink href="/centre/backups/key" label="Save the recovery key" plain />
        </p>
      </Section>
      <Section title="To put a backup back">
        <ol>
          <li>Stop the portal.</li>
          <li>
            On its computer, run <code>overtrick restore --replace</code> followed by the file’s name. On a new
            computer, add <code style={{ whiteSpace: 'nowrap' }}>--key</code> and the name of the recovery key’s file.
          </li>
          <li>Start the portal. Everyone signs in again, with the password they had when the backup was made.</li>
        </ol>
      </Section>
      {dataDir && <Files dataDir={dataDir} timeZone={timeZone} />}
    </>
  );
});

function LastBackup({ place, now, timeZone }: { place?: Place; now: Date; timeZone: string }): ReactElement {
  const { madeAt, trouble } = place ?? {};
  return (
    <>
      {trouble && (
        <Note tone="error" title="The latest backup could not be saved here">
          {trouble}
        </Note>
      )}
      {madeAt ? (
        <p>
          The last was made <strong>{age(madeAt, now)}</strong>, on {showMoment(madeAt, timeZone)}.
        </p>
      ) : (
        <p>None has been made yet.</p>
      )}
    </>
  );
}

function age(made: Date, now: Date): string {
  return now.getTime() - made.getTime() < 60_000 ? 'a moment ago' : `${formatDistanceStrict(made, now)} ago`;
}

const TAGS: Record<string, string> = { 'before-upgrade': 'Before an upgrade', 'before-restore': 'Before a restore' };

async function Files({ dataDir, timeZone }: { dataDir: string; timeZone: string }): Promise<ReactElement> {
  const backups = await savedBackups(backupFolder(dataDir));
  return (
    <Section title="On this computer">
      <Table
        label="Backups on this computer"
        rows={backups.toSorted((a, b) => b.savedAt.getTime() - a.savedAt.getTime())}
        columns={[
          {
            heading: 'Saved on',
            rowHeader: true,
            cell: ({ savedAt, kind }) => (
              <>
                {showMoment(savedAt, timeZone)} {TAGS[kind] && <span className="tag">{TAGS[kind]}</span>}
              </>
            ),
          },
          {
            heading: 'File',
            cell: ({ name, bytes }) => `${name} (${showFigure(Math.max(0.1, bytes / 2 ** 20), 1)}\u00a0MB)`,
          },
        ]}
        empty={<Empty title="None yet">The first is made within a minute of the portal’s start.</Empty>}
      />
    </Section>
  );
}
