import { solutionTask, solveTask } from '@/lib/services/deals/solve.worker';
import { redactFileTask } from '@/lib/services/erasure/redact-file.worker';
import { sampleTask } from '@/lib/services/layouts/sample.worker';
import { memberStepsTask } from '@/lib/services/members/steps.worker';
import { duplicatesTask } from '@/lib/services/merges/duplicates.worker';
import { fitTask } from '@/lib/services/month-end/compute/fit.worker';
import { readHistoryTask } from '@/lib/services/past/read-history.worker';
import { readFileTask } from '@/lib/services/uploads/read-file.worker';
import { sheetsTask } from '@/lib/services/uploads/sheets.worker';
import { unpackTask } from '@/lib/services/uploads/unpack.worker';

const tasks = [
  unpackTask,
  readFileTask,
  sampleTask,
  sheetsTask,
  fitTask,
  readHistoryTask,
  duplicatesTask,
  memberStepsTask,
  redactFileTask,
  solveTask,
  solutionTask,
];

/** The other end of `runOnThread`: Piscina calls this on the thread. */
export default function runTask({ name, input }: { name: string; input: never }): unknown {
  const task = tasks.find((each) => each.name === name);
  if (!task) throw new Error(`The task ${name} is not listed in lib/server/thread.ts.`);
  return task.run(input);
}
