// npm test [-- lint types embedded unit browser]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, openSync, readFileSync, rmSync, writeSync } from 'node:fs';
import { constants, getPriority, setPriority } from 'node:os';
import { join } from 'node:path';
import { browserInstallCommand, findBrowser } from '@/lib/pdf/find-browser';
import { packagePath } from '@/lib/system/package-path';
import { findPostgres, startPostgres } from '@/test/postgres-server';
import { temporaryFolder } from '@/test/processes';
import { quickStart } from '@/test/quick-start';

interface Tally {
  passed: number;
  failed: number;
  skipped: number;
}

const reports = temporaryFolder();

/** Standard output, or a file that holds a stage's output until its turn to be shown. */
type Output = 'inherit' | number;

type Stage = (output: Output) => Promise<Tally>;

function say(output: Output, line: string): void {
  if (output === 'inherit') console.log(line);
  else writeSync(output, `${line}\n`);
}

async function tool(output: Output, path: string, args: string[], env: Record<string, string> = {}): Promise<boolean> {
  const child = spawn(process.execPath, [...quickStart, packagePath('node_modules', path), ...args], {
    cwd: packagePath(),
    stdio: ['ignore', output, output],
    // On Linux, memory in large pages spares these many short processes much of the kernel's work.
    env: { GLIBC_TUNABLES: 'glibc.malloc.hugetlb=1', ...process.env, ...env },
  });
  // The browser's tests run one at a time, so they would be the last to end if they had to wait for a core.
  const lower = Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL);
  if (child.pid && !path.includes('playwright')) setPriority(child.pid, lower);
  const [code] = await once(child, 'exit');
  return code === 0;
}

function oneCheck(ok: boolean): Tally {
  return { passed: Number(ok), failed: Number(!ok), skipped: 0 };
}

/** A runner that fails outside any test, or dies before it reports, still counts as a failure. */
function tallyOf<Report>(ok: boolean, file: string, count: (report: Report) => Tally): Tally {
  if (!existsSync(file)) return oneCheck(false);
  const tally = count(JSON.parse(readFileSync(file, 'utf8')));
  rmSync(file);
  return { ...tally, failed: Math.max(tally.failed, Number(!ok)) };
}

async function vitest(output: Output, paths: string[], serverUrl: string): Promise<Tally> {
  const file = join(reports, 'vitest.json');
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${file}`];
  const ok = await tool(output, 'vitest/vitest.mjs', ['run', ...paths, ...reporters], {
    TEST_DATABASE_URL: serverUrl,
    TEST_COMPILED: 'yes',
  });
  return tallyOf<Record<`num${'Passed' | 'Failed' | 'Pending'}Tests`, number>>(ok, file, (report) => ({
    passed: report.numPassedTests,
    failed: report.numFailedTests,
    skipped: report.numPendingTests,
  }));
}

/** A server is quicker than the embedded database, and only there can two transactions race. */
async function everyTest(output: Output): Promise<Tally> {
  if (process.env.TEST_DATABASE_URL) return vitest(output, [], process.env.TEST_DATABASE_URL);
  if (!findPostgres()) return vitest(output, [], '');
  const server = await startPostgres({ fsync: 'off', synchronous_commit: 'off', full_page_writes: 'off' });
  return vitest(output, [], server.url).finally(server.remove);
}

/** Repeats the tests whose outcome may depend on the driver. The browser's tests use the embedded database too. */
async function onEmbedded(output: Output): Promise<Tally> {
  if (!process.env.TEST_DATABASE_URL && !findPostgres() && chosen.includes('unit')) {
    say(output, 'Skipped: there is no PostgreSQL server, so the unit stage uses the embedded database.');
    return { passed: 0, failed: 0, skipped: 1 };
  }
  const faults = ['test/faults/failed-writes', 'test/faults/killed.test'];
  return vitest(
    output,
    ['db/backup/', 'db/changed-tables', 'db/migrate', 'db/pool', 'lib/jobs/', 'kept-pages/kept-pages', ...faults],
    '',
  );
}

async function inBrowser(output: Output): Promise<Tally> {
  if (!findBrowser()) {
    say(output, `These tests need Chrome, Chromium or Edge. To install one, run: ${browserInstallCommand()}`);
    return oneCheck(false);
  }
  const file = join(reports, 'playwright.json');
  const ok = await tool(output, '@playwright/test/cli.js', ['test', '--reporter=list,json'], {
    PLAYWRIGHT_JSON_OUTPUT_FILE: file,
  });
  return tallyOf<{ stats: Record<'expected' | 'unexpected' | 'skipped', number> }>(ok, file, ({ stats }) => ({
    passed: stats.expected,
    failed: stats.unexpected,
    skipped: stats.skipped,
  }));
}

const stages: Record<string, Stage> = {
  lint: (output) => tool(output, '@biomejs/biome/bin/biome', ['check', '--error-on-warnings']).then(oneCheck),
  types: (output) => tool(output, 'typescript/bin/tsc', []).then(oneCheck),
  embedded: onEmbedded,
  unit: everyTest,
  browser: inBrowser,
};

const asked = process.argv.slice(2);
if (asked.some((name) => !Object.hasOwn(stages, name))) {
  console.error(`The stages are: ${Object.keys(stages).join(', ')}.`);
  process.exit(2);
}
const chosen = asked.length > 0 ? asked : Object.keys(stages);

async function runStages(output: Output, wanted: (name: string) => boolean) {
  const results: (Tally & { name: string; seconds: number })[] = [];
  for (const [name, stage] of Object.entries(stages)) {
    if (!chosen.includes(name) || !wanted(name)) continue;
    say(output, `\n== ${name}`);
    const started = Date.now();
    results.push({ name, ...(await stage(output)), seconds: Math.round((Date.now() - started) / 1000) });
  }
  return results;
}

// Tests often wait for a process or a timer, so the browser's run beside the rest to keep the cores busy.
const browserLog = join(reports, 'browser.log');
const held = openSync(browserLog, 'a');
const inOrder = await Promise.all([
  runStages('inherit', (name) => name !== 'browser'),
  runStages(chosen.length > 1 ? held : 'inherit', (name) => name === 'browser'),
]);
process.stdout.write(readFileSync(browserLog));

const results = inOrder.flat();
console.table(results);
const total = (key: keyof Tally): number => results.reduce((sum, result) => sum + result[key], 0);
console.log(`${total('passed')} passed, ${total('failed')} failed`);
process.exitCode = total('failed') > 0 ? 1 : 0;
