import { once } from 'node:events';
import { Duplex } from 'node:stream';
import { MessageChannel, type MessagePort, Worker } from 'node:worker_threads';
import { noop } from 'es-toolkit';
import { packagePath } from '@/lib/system/package-path';
import { EVERY_TABLE } from './change-triggers';
import type { Database } from './database';
import type { EmbeddedOptions } from './embedded.worker';
import type { EmbeddedDatabase, Marks } from './is-embedded';
import { type Connection, connect } from './pool';

/** The major version of PGlite's PostgreSQL. Data folders are in its format, and no other version reads them. */
export const POSTGRES_VERSION = 19;

/**
 * Opens PGlite on a thread of its own, so that a long query never stalls the event loop, and talks to it with `pg`.
 * PGlite has one session, so the pool has one connection, and queries and transactions take turns at it.
 * The caller must hold the folder's lock.
 */
export async function openEmbedded(options: EmbeddedOptions, giveUp?: AbortSignal): Promise<Connection> {
  giveUp?.throwIfAborted();
  let thread = startThread(options);
  let resting = 0;
  giveUp?.addEventListener('abort', () => thread.worker.terminate());
  await Promise.race([once(thread.worker, 'message'), thread.ended]);

  const stream = (): PortSocket => {
    // It crashed, as on a full disk. A new one recovers from the log, as a server does when it restarts.
    if (!thread.running && resting === 0) thread = startThread(options);
    const socket = new PortSocket(thread.worker);
    thread.socket = socket;
    if (!thread.running) setImmediate(() => socket.destroy());
    return socket;
  };
  const { db, pool } = connect({ max: 1, idleTimeoutMillis: 0, ssl: false, user: 'postgres', stream });

  // A commit's notices of change come before its own answer, so nobody can know of a change that is not marked here.
  let marks: Marks = new Map();
  let changes = 0;
  const mark = (table = EVERY_TABLE): void => {
    marks = new Map(marks).set(table, `${++changes}`);
  };
  pool.on('connect', (client) => {
    // The last connection may have been lost between a commit and its notices.
    mark();
    client.on('notification', ({ payload }) => mark(payload));
  });

  const transaction = db.transaction;
  let held: Promise<unknown> = Promise.resolve();
  const own: Omit<EmbeddedDatabase, Exclude<keyof Database, 'transaction'>> = {
    folder: options.folder,
    marks: () => marks,
    transaction: (work, config) => held.then(() => transaction(work, config)),
    holdTransactions(work) {
      const done = held.then(() => work(transaction));
      held = done.then(noop, noop);
      return done;
    },
    async atRest(work) {
      resting++;
      await thread.worker
        .terminate()
        .then(work)
        .finally(() => resting--);
    },
  };
  Object.assign(db, own);
  const close = async (): Promise<void> => {
    await pool.end();
    thread.worker.postMessage('close');
    await thread.ended;
  };
  return { db, pool, embedded: true, close };
}

interface Thread {
  worker: Worker;
  ended: Promise<unknown>;
  running: boolean;
  socket?: PortSocket;
}

function startThread(options: EmbeddedOptions): Thread {
  const file = packagePath('dist', 'database.js');
  // The thread makes little garbage, and needs less room for it than the usual 48 MB.
  const resourceLimits = { maxYoungGenerationSizeMb: 6 };
  const worker = new Worker(/* turbopackIgnore: true */ file, { workerData: options, execArgv: [], resourceLimits });
  const ended = once(worker, 'exit').then(([code]) => {
    if (code !== 0) throw new Error(`The embedded database stopped, with code ${code}.`);
  });
  const thread: Thread = { worker, ended, running: true };
  const onEnd = (): void => {
    thread.running = false;
    thread.socket?.destroy();
  };
  ended.then(onEnd, onEnd);
  return thread;
}

/** As much of a socket as `pg` uses, over a message port. */
class PortSocket extends Duplex {
  readonly #port: MessagePort;

  constructor(worker: Worker) {
    super();
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.on('message', (bytes: Uint8Array) => this.push(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)));
    port1.on('close', () => this.destroy());
    worker.postMessage(port2, [port2]);
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}
  override _read(): void {}

  /** `pg` corks the messages of one query, so each arrives here whole, which is how PGlite needs it. */
  override _writev(chunks: { chunk: Buffer }[], done: () => void): void {
    const request = new Uint8Array(Buffer.concat(chunks.map(({ chunk }) => chunk)));
    this.#port.postMessage(request, [request.buffer]);
    done();
  }

  override _final(done: () => void): void {
    this.#port.close();
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.#port.close();
    done(error);
  }
}
