import { accountsJobs } from './accounts';
import { exchangeJobs } from './exchange';
import { intakeJobs } from './intake';
import type { Job } from './job';
import { listsJobs } from './lists';
import { peopleJobs } from './people';
import { siteJobs } from './site';
import { toolsJobs } from './tools';

export const allJobs: Job[] = [
  ...accountsJobs,
  ...exchangeJobs,
  ...intakeJobs,
  ...listsJobs,
  ...peopleJobs,
  ...siteJobs,
  ...toolsJobs,
];
