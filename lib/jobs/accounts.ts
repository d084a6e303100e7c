import type { Job } from './job';

export const accountsJobs: Job[] = [];
