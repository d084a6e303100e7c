import { z } from 'zod';
import { refreshDuplicates } from '@/lib/services/people/find-duplicates';
import { defineJob, type Job } from './job';

export const peopleJobs: Job[] = [
  defineJob({
    name: 'find-duplicates',
    payload: z.object({}),
    schedule: '20 2 * * *',
    run: (ctx) => refreshDuplicates(ctx, {}),
  }),
];
