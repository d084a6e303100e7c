import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { freePort } from './processes';

export interface PostgresServer {
  url: string;
  /** `immediate` is a crash: the next start recovers from the log. */
  stop(mode?: 'fast' | 'immediate'): Promise<void>;
  start(): Promise<void>;
  /** Stops it for good and deletes its files. */
  remove(): Promise<void>;
}

/** The folder of an installed server's programs. Debian and Windows keep it off the PATH, under a version number. */
export function findPostgres(): string | undefined {
  const versioned = ['/usr/lib/postgresql', join(process.env.PROGRAMFILES ?? '', 'PostgreSQL')]
    .filter((parent) => existsSync(parent))
    .flatMap((parent) =>
      readdirSync(parent)
        .sort()
        .reverse()
        .map((version) => join(parent, version, 'bin')),
    );
  const server = process.platform === 'win32' ? 'postgres.exe' : 'postgres';
  return [...(process.env.PATH ?? '').split(delimiter), ...versioned].find((folder) =>
    existsSync(join(folder, server)),
  );
}

/** Starts a throwaway server on a free loopback port, with these settings over PostgreSQL's defaults. */
export async function startPostgres(settings: Record<string, string> = {}): Promise<PostgresServer> {
  const programs = findPostgres();
  if (!programs) throw new Error('No PostgreSQL server is installed.');
  const folder = mkdtempSync(join(tmpdir(), 'overtrick-postgres-'));
  const data = join(folder, 'data');
  const log = join(folder, 'log');
  // PostgreSQL refuses to run as root, so there it runs as nobody.
  const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);

  const run = async (program: string, ...args: string[]) => {
    const child = spawn(join(programs, program), ['-D', data, ...args], {
      ...user,
      cwd: folder,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    const [code] = await once(child, 'exit');
    if (code !== 0)
      throw new Error(`${program} ${args.join(' ')} failed.\n${existsSync(log) ? readFileSync(log, 'utf8') : ''}`);
  };

  const locale = process.platform === 'linux' ? ['--locale=C.UTF-8'] : [];
  await run('initdb', '--auth=trust', '--username=postgres', '--encoding=UTF8', '--no-sync', ...locale);
  const port = await freePort();
  const all = { port, listen_addresses: '127.0.0.1', unix_socket_directories: '', max_connections: 200, ...settings };
  const lines = Object.entries(all).map(([name, value]) => `${name} = '${value}'\n`);
  writeFileSync(join(data, 'postgresql.auto.conf'), lines.join(''));

  const start = () => run('pg_ctl', 'start', '--wait', '--timeout=300', '--log', log);
  const stop = (mode = 'fast') => run('pg_ctl', 'stop', '--wait', '--timeout=300', `--mode=${mode}`);
  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start,
    stop,
    async remove() {
      if (existsSync(join(data, 'postmaster.pid'))) await stop('immediate');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
