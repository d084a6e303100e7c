import { eq, inArray } from 'drizzle-orm';
import type { Database } from '@/db/database';
import { mailFailures } from '@/db/schema/mail';
import { hashToken } from '@/lib/auth/token';
import { describeError } from '@/lib/system/describe-error';
import type { Context, Mailer } from '../context';

export const SERVER_KEY = 'server';

const keyOf = (address: string): string => hashToken(address.toLowerCase());

/** RFC 3463 and 7505: no such mailbox or domain, a bad, moved or disabled mailbox, or a domain that takes no mail. */
const NO_MAILBOX_STATUS = ['5.1.1', '5.1.2', '5.1.3', '5.1.6', '5.1.10', '5.2.1'];
const NO_MAILBOX_WORDS =
  /(unknown|no such|invalid) (user|recipient|mailbox)|(user|recipient|mailbox) (unknown|not found)/i;

/** The server's answer without the addresses that it quotes, and its detailed status if it gives one that says anything. */
function answerOf(error: unknown): { command?: string; words: string; status?: string } {
  const { command, response = '' } = (error ?? {}) as { command?: string; response?: string };
  const status = /^\d{3}[ -]#?([45]\.[1-9]\.\d+)/.exec(response)?.[1];
  return { command, words: response.replace(/\S+@\S+/g, ''), status };
}

/**
 * True if the mailbox does not exist, so that trying again is useless. Servers give the same 550 for what is wrong at
 * our end, such as "Relaying denied" or an unknown sender, so any answer that leaves a doubt is false.
 */
export function isMailboxRefusal(error: unknown): boolean {
  const { command, words, status } = answerOf(error);
  if (command !== 'RCPT TO' || !words.startsWith('5') || /sender/i.test(words)) return false;
  return status ? NO_MAILBOX_STATUS.includes(status) : NO_MAILBOX_WORDS.test(words) && !/relay|auth/i.test(words);
}

const isMailboxFull = (error: unknown): boolean => answerOf(error).status?.endsWith('.2.2') ?? false;

/** A mailer that records how each sending went, for the centre and the player. Never send inside a transaction. */
export function recordingFailures(mailer: Mailer, { db, clock, log }: Pick<Context, 'db' | 'clock' | 'log'>): Mailer {
  if (!mailer.enabled) return mailer;
  // A mail that has gone must not seem to have failed because the database is down.
  const warn = (err: unknown): void => log.warn({ err }, 'the outcome of a mail was not recorded');
  return {
    enabled: true,
    async send(message) {
      const mailbox = keyOf(message.to);
      try {
        await mailer.send(message);
      } catch (error) {
        const key = isMailboxRefusal(error) || isMailboxFull(error) ? mailbox : SERVER_KEY;
        const latest = { reason: describeError(error).message.slice(0, 300), lastAt: clock() };
        await db
          .insert(mailFailures)
          .values({ key, firstAt: clock(), ...latest })
          .onConflictDoUpdate({ target: mailFailures.key, set: latest })
          .catch(warn);
        throw error;
      }
      await db
        .delete(mailFailures)
        .where(inArray(mailFailures.key, [SERVER_KEY, mailbox]))
        .catch(warn);
    },
  };
}

/** Whether the last mail to this address was turned away by its mailbox. */
export async function isRefused(db: Database, address: string): Promise<boolean> {
  return (await db.$count(mailFailures, eq(mailFailures.key, keyOf(address)))) > 0;
}
