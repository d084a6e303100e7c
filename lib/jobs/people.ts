import type { Job } from './job';

export const peopleJobs: Job[] = [];
