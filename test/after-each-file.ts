import { afterAll } from 'vitest';
import { cleanUp } from './processes';

// Vitest ends its workers with a signal, so an exit handler is not enough.
afterAll(cleanUp);
