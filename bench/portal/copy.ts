import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findPostgres } from '@/test/postgres-server';

/** The `pg` driver has no COPY, so PostgreSQL's own client does it. */
function psql(url: string, commands: string[]) {
  const args = ['--no-psqlrc', '--quiet', '--single-transaction', '--set=ON_ERROR_STOP=1', `--dbname=${url}`];
  const besideServer = join(findPostgres() ?? '', process.platform === 'win32' ? 'psql.exe' : 'psql');
  const child = spawn(
    existsSync(besideServer) ? besideServer : 'psql',
    [...args, ...commands.flatMap((text) => ['-c', text])],
    {
      stdio: ['pipe', 'pipe', 'inherit'],
    },
  );
  const ended = once(child, 'close').then(([code]) => {
    if (code !== 0) throw new Error(`psql failed: ${commands.join('; ')}`);
  });
  return { child, ended };
}

export const NULL = '\\N';

export interface CopyIn {
  /** One row, its values parted by tabs. */
  add(row: string): void;
  /** Sends the rows that have gathered, and waits if the database is behind. */
  flush(): Promise<void>;
  end(): Promise<void>;
}

/** Replaces a table's rows. They arrive frozen, as old rows are in a database that has been vacuumed. */
export function copyIn(url: string, table: string, columns: string): CopyIn {
  const { child, ended } = psql(url, [`truncate ${table}`, `copy ${table} (${columns}) from stdin (freeze)`]);
  let text = '';
  return {
    add(row) {
      text += `${row}\n`;
    },
    async flush() {
      const room = child.stdin.write(text);
      text = '';
      if (!room) await once(child.stdin, 'drain');
    },
    end() {
      child.stdin.end(text);
      return ended;
    },
  };
}

/** Copies out the rows of each query, and gives how many bytes they came to. */
export async function copyOut(url: string, queries: string[]): Promise<number> {
  const { child, ended } = psql(
    url,
    queries.map((query) => `copy (${query}) to stdout`),
  );
  let bytes = 0;
  for await (const chunk of child.stdout) bytes += chunk.length;
  await ended;
  return bytes;
}
