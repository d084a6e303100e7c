import { opendir } from 'node:fs/promises';
import { millisecondsInDay } from 'date-fns/constants';
import { dayOf } from '@/lib/core/calendar';
import { showCount, showDay } from '@/lib/core/display';
import { RECENT_DAYS, type ScorerFile } from '@/lib/core/folder/likeness';
import { FolderWatch, type Look } from '@/lib/core/folder/watch';
import { causeOf } from '../file-errors';
import { localToday } from '../options';
import { diskFolder } from './disk-folder';
import { nameOf, type Outcome, plainOutcome } from './outcomes';
import { type Clock, Interruption, Portal } from './portal';
import { loadProgress, type Progress, progressPath, saveProgress } from './progress';
import { type Choices, Sender } from './sender';

export interface SendOrder extends Choices {
  /** Absolute. */
  folder: string;
  to: string;
  token: string;
  dataDir: string;
  watch?: boolean;
  since?: string;
  all?: boolean;
}

export interface Surroundings extends Clock {
  say(line: string): void;
  report(outcome: Outcome): void;
}

const PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 30_000;
const SAVE_EVERY_MS = 3_600_000;
/** Without `--watch`, it waits this long for the portal, or for a file to be whole. */
const PATIENCE_MS = 45_000;
/** More old sessions than this, all at once, are a club's past. */
const MOST_OLD = 50;

/** Copying a folder can make every file in it look new. The days of play still tell. */
function copiedPast(files: readonly ScorerFile[], firstDay: string): ScorerFile[] {
  const groups = [files.filter(({ date }) => date && date < firstDay), files.filter(({ date }) => !date)];
  return groups.filter(({ length }) => length > MOST_OLD).flat();
}

/** Sends what is new in a folder, and with `watch` goes on for ever. It throws what trying again can't cure. */
export async function sendFolder(order: SendOrder, world: Surroundings): Promise<void> {
  const [{ folder, encoding }, { now, sleep, say, report }] = [order, world];
  const cannotOpen = (error: unknown): string => `The folder ${folder} can’t be opened: ${causeOf(error)}.`;
  await opendir(folder).then(
    (opened) => opened.close(),
    (error) => Promise.reject(new Error(cannotOpen(error))),
  );
  const path = await progressPath(order.dataDir, folder, order.to);
  const progress: Progress = (await loadProgress(path)) ?? { caughtUpAt: now(), reported: [] };
  progress.caughtUpAt = Math.min(progress.caughtUpAt, now());
  const save = (): Promise<void> =>
    saveProgress(path, progress).catch((error) => say(`Its progress can’t be noted in ${path}: ${causeOf(error)}.`));
  await save();

  const asked = order.all ? -Infinity : order.since && new Date(`${order.since}T00:00`).getTime();
  const since = asked || progress.caughtUpAt - RECENT_DAYS * millisecondsInDay;
  const portal = new Portal(order.to, order.token, world);
  const watch = new FolderWatch(diskFolder(folder, progress.caughtUpAt), since, now);
  const sender = new Sender({ ...order, ...world, portal, watch, reported: progress.reported });
  const reading = async () => ({ today: localToday(), encoding, savedLayouts: await portal.layouts() });
  const leftOut = (count: number, which: string): void =>
    say(`Left out: ${showCount(count, 'file')} ${which}. To send those too, add --since and a date, or --all.`);
  let club: string | undefined;
  let look: Look | undefined;
  let [savedAt, failures, lastProgress] = [0, 0, now()];
  const unsent = (): ScorerFile[] => look?.files.filter((file) => !sender.isDone(file)) ?? [];

  /** True if nothing is left to send. */
  async function pass(): Promise<boolean> {
    const [started, first] = [now(), !look];
    if (!club) {
      club = await portal.clubName();
      say(`${order.watch ? 'Watching' : 'Looking in'} ${folder} for ${club}.`);
    }
    look = await watch.look({ reading }).catch((error) => {
      throw 'syscall' in error ? new Interruption(cannotOpen(error)) : error;
    });
    if (first && look.older > 0) leftOut(look.older, `last changed before ${showDay(dayOf(since))}`);
    const fresh = await sender.newAmong(look.files);
    const past = asked ? [] : copiedPast(fresh, dayOf(since));
    if (past.length > 0) leftOut(past.length, 'that seem to be of past sessions, copied in together');
    sender.passOver(past);
    const reported = progress.reported.length;
    await sender.sendAll(fresh.filter((file) => !sender.isDone(file))).finally(async () => {
      if (fresh.some((file) => sender.isDone(file))) lastProgress = now();
      if (progress.reported.length > reported) await save();
    });
    if (look.writing.length > 0 || unsent().length > 0) return false;
    // With a late `--since`, files before it are still to be sent by a later run.
    if (started - savedAt >= SAVE_EVERY_MS && since <= progress.caughtUpAt - RECENT_DAYS * millisecondsInDay) {
      savedAt = progress.caughtUpAt = started;
      await save();
    }
    return true;
  }

  for (;;) {
    const result = await pass().catch((error) => (error instanceof Interruption ? error : Promise.reject(error)));
    if (result instanceof Interruption) {
      if (failures++ === 0) say(`${result.message} Trying again.`);
    } else if (failures > 0) {
      failures = 0;
      say('That has cleared.');
    }
    if (!order.watch && (result === true || now() - lastProgress >= PATIENCE_MS)) {
      const leave = (name: string, why: string): void => report(plainOutcome(name, 'not-sent', `Not sent. ${why}`));
      if (result instanceof Interruption && unsent().length === 0) throw result;
      const cause = result instanceof Interruption ? result.message : 'It keeps changing.';
      for (const file of unsent()) leave(nameOf(file), cause);
      for (const name of look?.writing ?? []) leave(name, 'It is still being written.');
      break;
    }
    await sleep(Math.min(PAUSE_MS * 2 ** failures, order.watch ? LONGEST_PAUSE_MS : PATIENCE_MS / 5));
  }
  const { sent, had, refusedBefore } = sender.counts;
  const others = [
    had && ` The club had ${had} already.`,
    refusedBefore && ` Refused before, and not mended: ${refusedBefore}.`,
  ];
  say(`${sent > 0 ? `Sent ${showCount(sent, 'file')}.` : 'Nothing was sent.'}${others.filter(Boolean).join('')}`);
}
