import { setFlagsFromString } from 'node:v8';
import { afterAll } from 'vitest';
import { endFile } from './end-of-file';
import { cleanUp } from './processes';

// Vitest ends its workers with a signal, so an exit handler is not enough.
afterAll(() => endFile().finally(cleanUp));

// `openRuntime` trades speed for memory in its whole process, which later files share.
afterAll(() => setFlagsFromString('--heap-growing-percent=0'));
