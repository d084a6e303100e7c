import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { packagePath } from '@/lib/system/package-path';
import { CHANGES_CHANNEL } from './change-triggers';
import { FlushingFS } from './flushing-fs';

export interface EmbeddedOptions {
  /** Where the database is kept. Without it, it lives in memory. */
  folder?: string;
  /** The folder is of no use after a crash, so nothing is flushed. */
  disposable?: boolean;
  /** A file made by `saveImageTo`, to start from in place of the empty database that the build made. */
  image?: string;
  /** Writes the whole database to this file on closing. */
  saveImageTo?: string;
}

/** AuthenticationOk and ReadyForQuery: all that a client needs to hear in answer to its first message. */
const greeting = Uint8Array.of(82, 0, 0, 0, 8, 0, 0, 0, 0, 90, 0, 0, 0, 5, 73);

const options: EmbeddedOptions = workerData;
const isNew = options.folder === undefined || !existsSync(join(options.folder, 'PG_VERSION'));
const image = options.image ?? packagePath('dist', 'empty-database.tar.gz');
const pglite = await PGlite.create({
  fs: options.folder === undefined ? undefined : new FlushingFS(options.folder),
  loadDataDir: isNew ? new File([await readFile(image)], image) : undefined,
  extensions: { pg_trgm },
  startParams: [...PGlite.defaultStartParams, ...settings(options.folder !== undefined && !options.disposable)],
});
parentPort?.postMessage('ready');

let connection: MessagePort | undefined;
// Each message is the port of a new connection, which replaces the last, or else 'close'.
parentPort?.on('message', async (message: MessagePort | 'close') => {
  connection?.close();
  // There is one session however often the pool reconnects, so nothing of the last connection may be left in it.
  if (pglite.isInTransaction()) await pglite.exec('rollback');
  if (message === 'close') return close();
  await pglite.exec('discard all');
  await pglite.exec(`set ${CHANGES_CHANNEL} = on; listen "${CHANGES_CHANNEL}"`);
  connection = message;
  serve(message);
});

async function close(): Promise<void> {
  if (options.saveImageTo) {
    await writeFile(options.saveImageTo, new Uint8Array(await (await pglite.dumpDataDir('none')).arrayBuffer()));
  }
  await pglite.close();
  process.exit(0);
}

function settings(onDisk: boolean): string[] {
  const durable = onDisk ? ['fsync=on', 'wal_sync_method=fsync'] : [];
  return [
    'TimeZone=UTC',
    'work_mem=16MB',
    // All of this is taken at the start, and the system's own cache holds the files as well.
    'shared_buffers=32MB',
    // Reckoning with a spinning disk, the planner would read all of a small table for each look-up by key.
    'random_page_cost=1.1',
    // Our look-ups are each by another key, so the cache that the planner would put on them is filled and never hit.
    'enable_memoize=off',
    ...durable,
  ].flatMap((setting) => ['-c', setting]);
}

function serve(port: MessagePort): void {
  port.once('message', () => {
    port.postMessage(greeting);
    port.on('message', (request: Uint8Array) => {
      const parts: Uint8Array[] = [];
      // Despite its promise this has run the request to the end by the time it returns.
      void pglite.execProtocolRawStream(request, { syncToFs: false, onRawData: (bytes) => parts.push(bytes.slice()) });
      const answer = Buffer.concat(parts);
      const crashed = reportsCrash(answer);
      // A short answer shares its block of memory with others, and a long one is moved rather than copied.
      const own = answer.length < Buffer.poolSize ? new Uint8Array(answer) : answer;
      port.postMessage(own, [own.buffer]);
      // Ends this thread only. PGlite would carry on from where PostgreSQL meant to die, and hang.
      if (crashed) process.exit(1);
    });
  });
}

/** Each message is a type byte and a length. An error's fields begin with its severity. */
function reportsCrash(answer: Buffer): boolean {
  for (let at = 0; at + 5 <= answer.length; at += 1 + answer.readUInt32BE(at + 1)) {
    const isError = answer[at] === 0x45;
    if (isError && /^S(FATAL|PANIC)/.test(answer.toString('latin1', at + 5, at + 11))) return true;
  }
  return false;
}
