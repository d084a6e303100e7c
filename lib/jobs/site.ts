import type { Job } from './job';

export const siteJobs: Job[] = [];
