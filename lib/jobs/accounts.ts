import { z } from 'zod';
import { MAIL_RESET_JOB, mailReset } from '@/lib/services/accounts/reset-password';
import { sweepExpired } from '@/lib/services/accounts/sweep';
import { defineJob, type Job } from './job';

export const accountsJobs: Job[] = [
  defineJob({
    name: MAIL_RESET_JOB,
    payload: z.object({ userId: z.uuid() }),
    run: (ctx, { userId }) => mailReset(ctx, userId),
  }),
  defineJob({
    name: 'sweep-expired',
    payload: z.object({}),
    schedule: '17 3 * * *',
    runAtStart: true,
    run: sweepExpired,
  }),
];
