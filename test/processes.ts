import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { packagePath } from '@/lib/system/package-path';
import { quickStart } from './quick-start';

type Environment = Record<string, string>;

export interface Launched {
  child: ChildProcess;
  stdout(): string;
  stderr(): string;
  /** The exit code, or null if a signal ended it. */
  exited: Promise<number | null>;
  /** Waits until either output matches, and fails if the process ends first. */
  waitFor(pattern: RegExp): Promise<RegExpMatchArray>;
  /** Asks it to stop, as a service manager would. */
  stop(): Promise<number | null>;
  /** Ends it with no chance to tidy up. */
  kill(): Promise<number | null>;
}

export interface RunningPortal extends Launched {
  url: string;
}

/** For benchmarks. */
interface Program {
  /** Another checkout's folder, built already. */
  checkout?: string;
  /** Runs at full speed, as users run it. */
  tuned?: boolean;
}

const children = new Set<ChildProcess>();
const folders: string[] = [];

/** Ends whatever is still running and removes the temporary folders. It also runs when this process exits. */
export function cleanUp(): void {
  for (const child of children) child.kill('SIGKILL');
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
process.on('exit', cleanUp);

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'overtrick-'));
  folders.push(folder);
  return folder;
}

export async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Asks until the answer is truthy, and gives that answer. */
export async function eventually<T>(ask: () => T | Promise<T>, timeoutMs = 150_000): Promise<NonNullable<T>> {
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${ask}`);
}

/** Starts a Node program. The developer's own settings are hidden from it, so no test can reach a real portal. */
export function launchNode(args: string[], env: Environment = {}, { tuned }: Program = {}): Launched {
  const hidden = ['DATABASE_URL', 'BASE_URL', 'SMTP_URL', 'MAIL_FROM', 'PORT', 'LISTEN_HOST', 'LOG_LEVEL'];
  const inherited = Object.entries(process.env).filter(([name]) => !hidden.includes(name));
  const environment = {
    ...Object.fromEntries(inherited),
    WEB_PROCESSES: '1',
    DATA_DIR: join(temporaryFolder(), 'data'),
    ...env,
  };
  const child = spawn(process.execPath, [...(tuned ? [] : quickStart), ...args], {
    env: environment as unknown as NodeJS.ProcessEnv,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  children.add(child);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const exited = once(child, 'close').then(([code]) => {
    children.delete(child);
    return code as number | null;
  });
  const end = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return exited;
  };
  return {
    child,
    exited,
    stdout: () => output.stdout,
    stderr: () => output.stderr,
    stop: () => end('SIGTERM'),
    kill: () => end('SIGKILL'),
    waitFor: (pattern) =>
      eventually(() => {
        const all = output.stdout + output.stderr;
        const match = all.match(pattern);
        if (!match && !children.has(child)) throw new Error(`It ended without saying ${pattern}:\n${all}`);
        return match;
      }, 600_000),
  };
}

export function launch(args: string[], env?: Environment, program: Program = {}): Launched {
  return launchNode([join(program.checkout ?? packagePath(), 'bin', 'overtrick.js'), ...args], env, program);
}

/** Runs an `overtrick` command to its end. */
export async function overtrick(args: string[], env?: Environment, program?: Program) {
  const command = launch(args, env, program);
  return { code: await command.exited, stdout: command.stdout(), stderr: command.stderr() };
}

/** Starts `serve` or `demo` on the production build, and waits until it is ready. */
export async function launchPortal({
  command = 'serve',
  data = temporaryFolder(),
  port = 0,
  args = [],
  env,
  ...program
}: Program & {
  command?: 'serve' | 'demo';
  data?: string;
  port?: number;
  args?: string[];
  env?: Environment;
} = {}): Promise<RunningPortal> {
  const chosen = port || (await freePort());
  const portal = launch([command, '--port', String(chosen), '--data', data, ...args], env, program);
  await portal.waitFor(/is ready at /);
  return { ...portal, url: `http://localhost:${chosen}` };
}

export async function launchWorker(env: Environment): Promise<Launched> {
  const worker = launch(['worker'], env);
  await worker.waitFor(/worker is ready/);
  return worker;
}
