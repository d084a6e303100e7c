import { and, eq, gt, isNotNull, sql } from 'drizzle-orm';
import { queryRows } from '@/db/database';
import { mailFailures, playerMails } from '@/db/schema/mail';
import { describeError } from '@/lib/system/describe-error';
import { ownUser } from '../accounts/actor';
import { audit } from '../audit';
import type { Context } from '../context';
import { Refusal } from '../refusal';
import { service } from '../service';
import { federationSetting } from '../settings/federation';
import { SERVER_KEY } from './failures';
import { SEND_JOB } from './queue';

/** What the centre is told on every page: that mail is failing, and which jobs have been stopped. */
export const viewTrouble = service({
  permission: 'runCentre',
  async run({ db, mail, jobs }) {
    const [failure] = mail.enabled ? await db.select().from(mailFailures).where(eq(mailFailures.key, SERVER_KEY)) : [];
    return {
      failure: failure ? { since: failure.firstAt, reason: failure.reason } : null,
      stopped: await jobs.stopped(db),
    };
  },
});

export const viewMail = service({
  permission: 'runCentre',
  run: async ({ db, mail }) => ({
    portalSendsMail: mail.enabled,
    waiting: await db.$count(playerMails, isNotNull(playerMails.dueAt)),
    refused: await queryRows<{ name: string; address: string; reason: string }>(
      db,
      sql`select known.name, address, reason from (
          select name, email as address from users union select name, confirmed_email from users
          union select clubs.name, club_keys.email from club_keys join clubs on clubs.id = club_id) known
        join mail_failures on key = encode(sha256(convert_to(lower(address), 'UTF8')), 'hex')
        order by last_at desc, known.name limit 100`,
    ),
  }),
});

async function sendWaitingMailNow(ctx: Context): Promise<void> {
  // A mail that has never failed is due already, or is in a worker's hands.
  const failed = and(isNotNull(playerMails.dueAt), gt(playerMails.failures, 0));
  await ctx.db.update(playerMails).set({ dueAt: ctx.clock(), failures: 0 }).where(failed);
  await ctx.jobs.send(ctx.db, SEND_JOB, {}, { singletonKey: 'now' });
}

/** If it goes, so does the mail that was waiting. */
export const sendTestMail = service({
  permission: 'runCentre',
  async run(ctx) {
    const { email } = await ownUser(ctx);
    const { name } = await federationSetting.read(ctx.db);
    await ctx.mail
      .send({ to: email, subject: `${name}: a test`, text: 'The portal can send email.' })
      .catch((error) => {
        throw new Refusal('busy', `The test was not sent. ${describeError(error).message}`);
      });
    await sendWaitingMailNow(ctx);
    return { email };
  },
});

export const restartStoppedJobs = service({
  permission: 'runCentre',
  async runInTransaction(ctx) {
    await ctx.jobs.restartStopped(ctx.db);
    await audit(ctx, { action: 'jobs.restart', summary: 'Tried the stopped jobs again' });
  },
});

export const discardStoppedJobs = service({
  permission: 'runCentre',
  async runInTransaction(ctx) {
    const names = (await ctx.jobs.stopped(ctx.db)).map(({ name }) => name);
    await ctx.jobs.discardStopped(ctx.db);
    await audit(ctx, {
      action: 'jobs.discard',
      summary: 'Gave up the stopped jobs',
      before: { jobs: names.join(', ') },
    });
  },
});
