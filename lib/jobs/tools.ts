import type { Job } from './job';

export const toolsJobs: Job[] = [];
