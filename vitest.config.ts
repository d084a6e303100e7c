import { fileURLToPath } from 'node:url';
import { partition } from 'es-toolkit';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { quickStart } from './test/quick-start';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Tests that start programs spend long waiting for them, which would leave the cores idle at the end of a run. */
class ProgramsFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return partition(await super.sort(files), ({ moduleId }) => /\/(running|faults|jobs|cli)\//.test(moduleId)).flat();
  }
}

export default defineConfig({
  resolve: { alias: { '@/lib/auth/password-cost': here('test/cheap-passwords.ts'), '@': here('.') } },
  test: {
    include: ['{app,bench,db,lib,scripts,test}/**/*.test.{ts,tsx}'],
    globalSetup: ['test/whole-run.ts'],
    setupFiles: ['test/after-each-file.ts'],
    // Files share a process, so the services are loaded once. A test must undo whatever it changes in that process.
    isolate: false,
    // Its default leaves a core free, which on two cores is half of them.
    maxWorkers: '100%',
    sequence: { sequencer: ProgramsFirst },
    execArgv: quickStart,
    // No test measures speed, so these only have to catch a hang on a slow, busy machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
