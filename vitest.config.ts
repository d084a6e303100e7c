import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { quickStart } from './test/quick-start';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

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
    execArgv: quickStart,
    // No test measures speed, so these only have to catch a hang on a slow, busy machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
