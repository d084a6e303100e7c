import { mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { showMonth } from '@/lib/core/display';
import { defaultDataDir } from '@/lib/env';
import { startPortal } from '@/lib/server/portal';
import { DEMO_LOGINS, DEMO_PASSWORD } from './logins';
import { prepareDemo } from './prepare';
import { demoSamples } from './samples';

export interface DemoOptions {
  port?: number;
  data?: string;
  dev?: boolean;
}

/** Its passwords are public, so it listens on this computer alone. */
export async function runDemo({ port, dev, data = defaultDataDir('overtrick-demo') }: DemoOptions): Promise<void> {
  const folder = resolve(data, 'samples');
  const runtime = await startPortal({
    port,
    dev,
    host: '127.0.0.1',
    dataDir: data,
    separate: true,
    async beforeListen(ctx) {
      const inventedOn = await prepareDemo(ctx, (month) => {
        if (/-(01|07)$/.test(month)) console.error(`Inventing results: ${showMonth(month)}`);
      });
      await mkdir(folder, { recursive: true });
      for (const { name, content } of Object.values(demoSamples(inventedOn)))
        await writeFile(join(folder, name), content);
    },
  });
  console.log(`Every person, club and result is invented. Each login's password is: ${DEMO_PASSWORD}`);
  for (const { email, role } of Object.values(DEMO_LOGINS)) console.log(`  ${email.padEnd(24)}${role}`);
  console.log(`Files to upload are in ${folder}`);
  console.log(`The demonstration is ready at ${runtime.baseUrl}`);
}
