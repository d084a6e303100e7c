import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { sql } from 'drizzle-orm';
import { attempt } from 'es-toolkit';
import { queryValues } from '@/db/database';
import { openPostgres } from '@/db/postgres';
import { users } from '@/db/schema/accounts';
import { readSettings } from '@/lib/env';
import { allJobs } from '@/lib/jobs/all';
import { startJobRunner } from '@/lib/jobs/runner';
import { openRuntime } from '@/lib/server/open-runtime';
import { systemContext } from '@/lib/server/runtime';
import { sealSignIn } from '@/lib/services/accounts/sign-in-token';
import type { Context } from '@/lib/services/context';
import { packagePath } from '@/lib/system/package-path';
import { eventually, freePort, launchNode, overtrick, temporaryFolder } from '@/test/processes';
import { Visitor } from '../portal/visitor';

/** The production build on one process, with a database of its own that lasts as long as it does. */
export interface Site<Facts> {
  facts: Facts;
  /** A national administrator, so no page comes from those kept for visitors. */
  centre: Visitor;
  command(args: string[]): Promise<void>;
  /** The most memory that the process has held, where the system tells. */
  peakMemory(): string;
  close(): Promise<void>;
}

async function onServer(url: string, statement: string): Promise<void> {
  const { db, close } = openPostgres(url, 1);
  await db.execute(sql.raw(statement)).finally(close);
}

/** A portal that starts on results it has never seen has work of its own, and so would not be idle. */
async function runFirstJobs(ctx: Context): Promise<void> {
  const runner = await startJobRunner(ctx, allJobs, true);
  const due = sql`select id from pgboss.job where state <= 'active' and start_after <= now() limit 1`;
  await eventually(async () => (await queryValues(ctx.db, due)).length === 0, 3_600_000);
  await runner.stop(60_000);
}

export async function openSite<Facts>(
  server: string | undefined,
  fill: (ctx: Context) => Promise<Facts>,
): Promise<Site<Facts>> {
  const [folder, name] = [temporaryFolder(), `overtrick_large_${randomUUID().slice(0, 8)}`];
  const env: Record<string, string> = { DATA_DIR: folder, LOG_LEVEL: 'warn', WEB_PROCESSES: '1' };
  if (server) {
    await onServer(server, `create database ${name}`);
    env.DATABASE_URL = Object.assign(new URL(server), { pathname: name }).href;
  }
  const opened = await openRuntime(readSettings(folder, env));
  const [ctx, userId] = [systemContext(opened.runtime), randomUUID()];
  const facts = await fill(ctx);
  await ctx.db
    .insert(users)
    .values({ id: userId, email: 'bench@example.org', name: 'Bench', passwordHash: '', national: true });
  const cookie = `overtrick.sign-in=${await sealSignIn(ctx.db, { userId, epoch: 0 })}`;
  await ctx.db.execute(sql`analyze`);
  await runFirstJobs(ctx);
  await opened.close();

  const port = await freePort();
  // The tests start programs without optimising PGlite, and a real portal does optimise it.
  const node = ['--wasm-tier-up', '--wasm-dynamic-tiering', packagePath('bin', 'overtrick.js')];
  const portal = launchNode([...node, 'serve', '--port', String(port)], env);
  await portal.waitFor(/is ready at /);
  return {
    facts,
    centre: new Visitor(`http://localhost:${port}`, cookie),
    async command(args) {
      const { code, stderr } = await overtrick(args, env);
      if (code !== 0) throw new Error(stderr);
    },
    peakMemory() {
      const [, status] = attempt(() => readFileSync(`/proc/${portal.child.pid}/status`, 'utf8'));
      const kilobytes = status?.match(/VmHWM:\s*(\d+)/)?.[1];
      return kilobytes ? `${Math.round(Number(kilobytes) / 1024)} MB` : 'not known';
    },
    async close() {
      await portal.stop();
      if (server) await onServer(server, `drop database ${name} with (force)`);
      const errors = portal.stderr().match(/^.*"level":("error"|50).*$/gm);
      if (errors) throw new Error(`The portal logged errors:\n${errors.slice(0, 5).join('\n')}`);
    },
  };
}
