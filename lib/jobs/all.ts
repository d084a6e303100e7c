import { accountsJobs } from './accounts';
import { batchesJobs } from './batches';
import { exchangeJobs } from './exchange';
import type { Job } from './job';
import { listsJobs } from './lists';
import { mailJobs } from './mail';
import { meJobs } from './me';
import { peopleJobs } from './people';

export const allJobs: Job[] = [
  ...accountsJobs,
  ...exchangeJobs,
  ...batchesJobs,
  ...listsJobs,
  ...peopleJobs,
  ...meJobs,
  ...mailJobs,
];
