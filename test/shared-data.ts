import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, it } from 'vitest';

const folder = fileURLToPath(new URL('../../shared/data', import.meta.url));

/** A path among the real clubs' results, which have no licence and so are kept beside the checkout, not in it. */
export function sharedData(...parts: string[]): string {
  return join(folder, ...parts);
}

/** Like `describe`, but where the real results are absent the body never runs and the report says why. */
export function describeWithSharedData(name: string, body: () => void): void {
  if (existsSync(folder)) describe(name, () => body());
  else it.skip(`${name} (skipped: no real results in ${folder})`, () => {});
}
