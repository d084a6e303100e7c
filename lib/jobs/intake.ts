import type { Job } from './job';

export const intakeJobs: Job[] = [];
