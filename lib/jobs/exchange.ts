import type { Job } from './job';

export const exchangeJobs: Job[] = [];
