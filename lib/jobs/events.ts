import type { Job } from './job';

export const eventsJobs: Job[] = [];
