#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

// Next's bundles cannot tell where they were installed: their `import.meta.url` keeps the path of the build.
process.env.OVERTRICK_ROOT = fileURLToPath(new URL('..', import.meta.url));
// React reads this as it loads, and is otherwise several times slower. Only `--dev` changes it, for Next.
process.env.NODE_ENV = 'production';

if (!existsSync(new URL('../dist/cli.js', import.meta.url))) {
  console.error('Overtrick is not built. Install it again, and let npm run its scripts.');
  console.error('In a checkout, run "npm run compile" (or "npm run build", for the pages too) after each change.');
  process.exit(1);
}
const { runCommandLine } = await import('../dist/cli.js');
await runCommandLine(process.argv.slice(2));
