import { z } from 'zod';
import { SEND_JOB } from '@/lib/services/mail/queue';
import { sendPlayerMail } from '@/lib/services/mail/send';
import { defineJob, type Job } from './job';

export const mailJobs: Job[] = [
  // At the start too, since a backup holds the mail that is waiting but not the job that would send it.
  defineJob({ name: SEND_JOB, payload: z.object({}), runAtStart: true, run: sendPlayerMail }),
];
