import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

const RENDERS_AT_ONCE = 3;
/** A render that takes longer is waiting for something, and lets the next begin. */
const LONGEST_TURN_MS = 1000;
const LONGEST_REST_MS = 1000;

const WINDOW_MS = 5;
const ANSWERS_IN_A_WINDOW = 3;
const LONGEST_WAIT_MS = 1000;

/** A request that takes longer is a download or an upload, which needs little of the processor. */
const LONGEST_WORK_MS = 5000;
/** Long enough for a browser to follow a form's redirect. */
const LINGER_MS = 20;

/**
 * Puts signed-in work before visitors. A finalize makes a hundred trips to the database, and each would otherwise wait
 * behind a whole crowd. Visitors are slowed meanwhile, but never stopped, and a few of them notice nothing.
 */
export class GiveWay {
  #working = 0;
  #rendering = 0;
  #restUntil = 0;
  #rest: NodeJS.Timeout | undefined;
  readonly #queue: (() => void)[] = [];
  #slot = 0;
  #elsewhere = false;
  readonly #tell: (working: boolean) => void;

  /** `tell` hears when this process's signed-in work begins, and when the last of it ends. */
  constructor(tell: (working: boolean) => void = () => {}) {
    this.#tell = tell;
  }

  /** Whether another process has signed-in work. They share the machine's cores. */
  toOthers(working: boolean): void {
    this.#elsewhere = working;
    this.#startRenders();
  }

  get #givingWay(): boolean {
    return this.#working > 0 || this.#elsewhere;
  }

  /** Visitors give way until this has been answered. */
  to(response: ServerResponse): void {
    if (this.#working++ === 0) this.#tell(true);
    const done = (): void => {
      if (--this.#working === 0) this.#tell(false);
      this.#startRenders();
    };
    const later = (): unknown => setTimeout(done, LINGER_MS).unref();
    once(response, 'close', { signal: AbortSignal.timeout(LONGEST_WORK_MS) }).then(later, done);
  }

  /** What a visitor's request must wait for, if anything. */
  turnToAnswer(): Promise<void> | undefined {
    if (!this.#givingWay) return;
    const now = performance.now();
    const firstSlot = (time: number): number => Math.floor(time / WINDOW_MS) * ANSWERS_IN_A_WINDOW;
    this.#slot = Math.min(Math.max(this.#slot + 1, firstSlot(now)), firstSlot(now + LONGEST_WAIT_MS));
    const wait = Math.floor(this.#slot / ANSWERS_IN_A_WINDOW) * WINDOW_MS - now;
    return wait > 0 ? sleep(Math.ceil(wait)) : undefined;
  }

  /** Renders run in order, a few at once. Beside signed-in work they run singly, for a third of the time. */
  async inTurn<Result>(render: () => Promise<Result>): Promise<Result> {
    await new Promise<void>((start) => {
      this.#queue.push(start);
      this.#startRenders();
    });
    const started = performance.now();
    const result = render();
    const endTurn = (): void => {
      const now = performance.now();
      this.#rendering--;
      this.#restUntil = now + Math.min(2 * (now - started), LONGEST_REST_MS);
      this.#startRenders();
    };
    Promise.race([result, sleep(LONGEST_TURN_MS, undefined, { ref: false })]).then(endTurn, endTurn);
    return result;
  }

  #startRenders(): void {
    clearTimeout(this.#rest);
    while (this.#queue.length > 0 && this.#rendering < (this.#givingWay ? 1 : RENDERS_AT_ONCE)) {
      const rest = this.#givingWay ? this.#restUntil - performance.now() : 0;
      if (rest > 0) {
        this.#rest = setTimeout(() => this.#startRenders(), Math.ceil(rest));
        return;
      }
      this.#rendering++;
      this.#queue.shift()?.();
    }
  }
}
