import type { Job } from './job';

export const listsJobs: Job[] = [];
