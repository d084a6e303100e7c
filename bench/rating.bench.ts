import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import * as openskill from 'openskill';
import { rateWithOpenSkill } from '@/lib/core/rating/backtest/openskill';
import { isoDate } from '@/lib/core/rating/day';
import { fitRatings } from '@/lib/core/rating/fit';
import { buildHistory, type History } from '@/lib/core/rating/history';
import { HistoryWriter } from '@/lib/core/rating/history-file/writer';
import { type Simulation, simulatedFields, simulateFederation } from '@/lib/core/rating/simulate';
import { packagePath } from '@/lib/server/package-root';

/** The rating's speed beside openskill's. `--rows N` sets the large size; the small one is a tenth of it. */

const { values } = parseArgs({
  args: process.argv.slice(2),
  options: { rows: { type: 'string', default: '10000000' } },
});
const rows = Number(values.rows);
if (!(rows >= 100_000)) throw new Error('Give --rows of at least 100000.');

const ROWS_PER_CLUB = 4000;
const REPEATS = 3;

interface Cost {
  seconds: number;
  /** Processor time, which holds up better than the clock on a busy machine. */
  cpu: number;
}

/** Fifty rows for each player. Partners are alike, as they really are, which is the slower case for the fit. */
function federation(size: number): Simulation {
  const clubs = Math.round(size / ROWS_PER_CLUB);
  return simulateFederation({ clubs, years: 143 / 52, partnerLikeness: 0.5, twoWinnerShare: 0.2 });
}

function timed(work: () => void): Cost {
  const [started, used] = [performance.now(), process.cpuUsage()];
  work();
  const { user, system } = process.cpuUsage(used);
  return { seconds: (performance.now() - started) / 1000, cpu: (user + system) / 1e6 };
}

function median(measure: () => Cost): Cost {
  return Array.from({ length: REPEATS }, measure).sort((a, b) => a.cpu - b.cpu)[REPEATS >> 1]!;
}

function show(label: string, { seconds, cpu }: Cost): void {
  console.log(`${label.padEnd(58)} ${seconds.toFixed(2).padStart(7)} s ${cpu.toFixed(2).padStart(7)} s CPU`);
}

function judge(label: string, figure: string, target: string, met: boolean): void {
  console.log(`  ${label}: ${figure} (target ${target}: ${met ? 'met' : 'MISSED'})`);
  if (!met) process.exitCode = 1;
}

function compare(label: string, slow: Cost, fast: Cost, target: { least: number } | { most: number }): void {
  const ratio = slow.cpu / fast.cpu;
  const figure = `${ratio.toFixed(1)} by CPU, ${(slow.seconds / fast.seconds).toFixed(1)} by the clock`;
  if ('least' in target) judge(label, figure, `at least ${target.least}`, ratio >= target.least);
  else judge(label, figure, `at most ${target.most}`, ratio <= target.most);
}

function describe({ entryPercent, playerIds }: History): string {
  return `${entryPercent.length.toLocaleString('en-GB')} rows, ${playerIds.length.toLocaleString('en-GB')} players`;
}

function timedFit(history: History): Cost {
  return timed(() => fitRatings(history, { asOf: isoDate(history.fieldDay.at(-1)!) }));
}

function benchFit(): void {
  const large = buildHistory(simulatedFields(federation(rows).sessions));
  const largeFit = timedFit(large);
  const peak = process.resourceUsage().maxRSS / 1024;
  show(`Fit, ${describe(large)}`, largeFit);
  judge('Peak memory, the history and its making included', `${Math.round(peak)} MB`, 'under 1500', peak < 1500);

  const small = buildHistory(simulatedFields(federation(rows / 10).sessions));
  const smallFit = median(() => timedFit(small));
  show(`Fit, ${describe(small)}`, smallFit);
  compare('Cost of ten times the rows', largeFit, smallFit, { most: 13 });

  const skills = large.playerIds.map(() => openskill.rating());
  const rival = timed(() => {
    for (const field of large.fieldDay.keys()) rateWithOpenSkill(openskill, large, field, skills);
  });
  show(`openskill, ${describe(large)}`, rival);
  compare('Times as fast as openskill', rival, largeFit, { least: 10 });
}

function writeHistory(path: string, size: number): void {
  const writer = new HistoryWriter();
  let text = writer.header();
  for (const { id, club, date, section, boards, entries } of federation(size).sessions) {
    for (const entry of entries) text += writer.line({ club, date, sessionId: id, section, boards, ...entry });
    if (text.length < 1 << 20) continue;
    appendFileSync(path, text);
    text = '';
  }
  appendFileSync(path, text);
}

/** A whole process, start-up included. It reports its own processor time as it ends. */
function timedProcess(folder: string, args: string[]): Cost {
  const [hook, report] = [join(folder, 'report-cpu.mjs'), join(folder, 'cpu.json')];
  const write = `writeFileSync(${JSON.stringify(report)}, JSON.stringify(process.cpuUsage()))`;
  writeFileSync(hook, `import { writeFileSync } from 'node:fs'; process.on('exit', () => ${write});`);
  const started = performance.now();
  const run = spawnSync(process.execPath, ['--import', pathToFileURL(hook).href, ...args], { maxBuffer: Infinity });
  if (run.status !== 0) throw new Error(`${args[0]} failed: ${run.stderr}`);
  const { user, system } = JSON.parse(readFileSync(report, 'utf8'));
  return { seconds: (performance.now() - started) / 1000, cpu: (user + system) / 1e6 };
}

function benchCommand(folder: string): void {
  const file = join(folder, 'history.csv');
  writeHistory(file, rows / 10);
  const ours = median(() => timedProcess(folder, [packagePath('bin', 'overtrick.js'), 'rate', file]));
  show(`overtrick rate, ${(rows / 10).toLocaleString('en-GB')} rows`, ours);
  const rival = timedProcess(folder, [packagePath('bench', 'rating-rival.js'), file]);
  show('papaparse and openskill, the same file', rival);
  compare('Times as fast as those', rival, ours, { least: 3 });
}

benchFit();
const folder = mkdtempSync(join(tmpdir(), 'overtrick-bench-'));
try {
  benchCommand(folder);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
