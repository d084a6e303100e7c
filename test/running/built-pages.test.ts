import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { packagePath } from '@/lib/system/package-path';

it('builds pages that link to no package, since packing drops links', () => {
  const files = readdirSync(packagePath('.next'), { recursive: true, withFileTypes: true });
  expect(files.map(({ name }) => name)).toContain('BUILD_ID');
  expect(files.filter((file) => file.isSymbolicLink()).map(({ name }) => name)).toEqual([]);
});
