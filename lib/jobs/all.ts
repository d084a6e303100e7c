import { z } from 'zod';
import { sweepExpired } from '@/lib/services/accounts/links';
import { MAIL_RESET_JOB, mailReset } from '@/lib/services/accounts/reset-password';
import { resumeBatches } from '@/lib/services/batches/resume';
import { workOnBatch } from '@/lib/services/batches/work';
import { CLAIM_LINK_JOB, sendClaimLink } from '@/lib/services/claims/claim-by-link';
import { SOLVE_JOB, solveSomeDeals } from '@/lib/services/deals/solve';
import { REREAD_JOB } from '@/lib/services/events/read-again';
import { mailUpdateOnce } from '@/lib/services/exchange/centre/send-update';
import { connectIfAutomatic } from '@/lib/services/exchange/club/connect';
import { LEAGUE_MAIL_JOB, leagueMail, mailLeagueNews } from '@/lib/services/leagues/mail';
import { RATE_LEAGUE_JOB, rateLeagueMatches, ratingOrder } from '@/lib/services/leagues/rating';
import { ADDRESS_LINK_JOB, mailAddressLink } from '@/lib/services/mail/address-link';
import { MAIL_UPDATE_JOB, SEND_JOB } from '@/lib/services/mail/queue';
import { sendPlayerMail } from '@/lib/services/mail/send';
import { workOnMembersLoad } from '@/lib/services/master-database/load-job';
import { MEMBERS_JOB, tendLoads } from '@/lib/services/members/large-loads';
import { refreshDuplicates } from '@/lib/services/merges/duplicates';
import { monthEndOptions } from '@/lib/services/month-end/month-end';
import {
  dueNoticePayload,
  reminderPayload,
  sendDueNotice,
  sendReminder,
  sendTrialNotice,
  trialNoticePayload,
} from '@/lib/services/month-end/month-end-mail';
import { runRequestedMonthEnd } from '@/lib/services/month-end/request';
import { runDueMonthEnd } from '@/lib/services/month-end/scheduled';
import { MESSAGE_JOB, mailMessageNotice } from '@/lib/services/partner-finder/messages';
import { sweepEndedNotices } from '@/lib/services/partner-finder/occasions';
import { fillPastExpectations } from '@/lib/services/past/expectations';
import { historyInput, resumeHistoryLoad, storeHistory } from '@/lib/services/past/load-history';
import { fixHandicaps } from '@/lib/services/ratings/fixed-strengths';
import { PAST_EXPECTATIONS_JOB } from '@/lib/services/ratings/past-expectations-job';
import { DOUBLES_JOB, findDoubles } from '@/lib/services/rechecks/doubles';
import { findKeptDeals, KEPT_DEALS_JOB } from '@/lib/services/rechecks/kept-deals';
import { rereadPayload, rereadUploads } from '@/lib/services/rechecks/reread';
import { BATCH_JOB } from '@/lib/services/uploads/start-batch';
import { removeUnusedUploads } from '@/lib/services/uploads/unused';
import { defineJob, type Job } from './job';

export const allJobs: Job[] = [
  defineJob({
    name: MAIL_RESET_JOB,
    payload: z.object({ userId: z.uuid() }),
    run: (ctx, { userId }) => mailReset(ctx, userId),
  }),
  defineJob({ name: ADDRESS_LINK_JOB, payload: z.object({ linkId: z.uuid() }), run: mailAddressLink }),
  defineJob({ name: 'resume-batches', runAtStart: true, run: resumeBatches }),
  defineJob({ name: MEMBERS_JOB, payload: z.object({ loadId: z.uuid() }), run: workOnMembersLoad }),
  defineJob({ name: 'tend-members-loads', schedule: '25 3 * * *', runAtStart: true, run: tendLoads }),
  defineJob({ name: 'sweep-expired', schedule: '17 3 * * *', runAtStart: true, run: sweepExpired }),
  defineJob({ name: 'remove-unused-uploads', schedule: '33 3 * * *', runAtStart: true, run: removeUnusedUploads }),
  defineJob({ name: MAIL_UPDATE_JOB, payload: z.object({ clubId: z.uuid(), listId: z.int() }), run: mailUpdateOnce }),
  defineJob({ name: 'connect-to-centre', schedule: '*/15 * * * *', runAtStart: true, run: connectIfAutomatic }),
  defineJob({ name: BATCH_JOB, payload: z.object({ batchId: z.uuid() }), run: workOnBatch }),
  // Hourly, and the job reads the federation's calendar: a change of time zone or day then needs no new schedule.
  defineJob({ name: 'month-end', schedule: '10 * * * *', run: runDueMonthEnd }),
  defineJob({
    name: 'month-end-catch-up',
    runAtStart: true,
    async run(ctx) {
      await resumeHistoryLoad(ctx);
      await runDueMonthEnd(ctx);
    },
  }),
  defineJob({
    name: 'month-end-requested',
    payload: monthEndOptions,
    run: (ctx, order) => findDoubles(ctx).then(() => runRequestedMonthEnd(ctx, order)),
  }),
  defineJob({ name: 'month-end-reminder', payload: reminderPayload, run: sendReminder }),
  defineJob({ name: 'month-end-trial-notice', payload: trialNoticePayload, run: sendTrialNotice }),
  defineJob({ name: 'month-end-due-notice', payload: dueNoticePayload, run: sendDueNotice }),
  defineJob({ name: 'history-load', payload: historyInput, run: storeHistory }),
  defineJob({
    name: PAST_EXPECTATIONS_JOB,
    runAtStart: true,
    run: (ctx, _payload, stopping) => fillPastExpectations(ctx, stopping),
  }),
  // For competitions from a release or a backup that kept no handicaps.
  defineJob({ name: 'fix-handicaps', runAtStart: true, run: ({ db }) => fixHandicaps(db) }),
  defineJob({ name: REREAD_JOB, payload: rereadPayload, schedule: '40 3 * * *', runAtStart: true, run: rereadUploads }),
  defineJob({ name: SOLVE_JOB, runAtStart: true, run: (ctx, _payload, stopping) => solveSomeDeals(ctx, stopping) }),
  defineJob({ name: KEPT_DEALS_JOB, runAtStart: true, run: findKeptDeals }),
  defineJob({ name: DOUBLES_JOB, schedule: '5 * * * *', runAtStart: true, run: findDoubles }),
  defineJob({ name: 'find-duplicates', schedule: '20 2 * * *', run: (ctx) => refreshDuplicates(ctx, {}) }),
  defineJob({
    name: CLAIM_LINK_JOB,
    payload: z.object({ waiting: z.string() }),
    run: (ctx, { waiting }) => sendClaimLink(ctx, waiting),
  }),
  defineJob({ name: MESSAGE_JOB, payload: z.object({ fromId: z.uuid(), toId: z.uuid() }), run: mailMessageNotice }),
  defineJob({ name: 'sweep-partner-notices', schedule: '27 3 * * *', run: sweepEndedNotices }),
  defineJob({ name: LEAGUE_MAIL_JOB, payload: leagueMail, run: mailLeagueNews }),
  defineJob({ name: RATE_LEAGUE_JOB, payload: ratingOrder, schedule: '0 * * * *', run: rateLeagueMatches }),
  // At the start too, since a backup holds the mail that is waiting but not the job that would send it.
  defineJob({ name: SEND_JOB, runAtStart: true, run: sendPlayerMail }),
];
