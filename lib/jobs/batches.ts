import { z } from 'zod';
import { BATCH_JOB } from '@/lib/services/batches/start';
import { workOnBatch } from '@/lib/services/batches/work';
import { defineJob, type Job } from './job';

export const batchesJobs: Job[] = [
  defineJob({ name: BATCH_JOB, payload: z.object({ batchId: z.uuid() }), run: workOnBatch }),
];
