// Brings a checkout up to date: npm and Wireit each skip what is already done. It runs before any package is installed.
import { spawnSync } from 'node:child_process';

function runNpm(progress, ...args) {
  console.log(progress);
  // Wireit's cache would keep a copy of each earlier build.
  const options = { env: { ...process.env, WIREIT_CACHE: 'none' }, encoding: 'utf8', maxBuffer: Infinity };
  const { status, stdout, stderr } = spawnSync(process.execPath, [process.env.npm_execpath, ...args], options);
  if (status === 0) return;
  console.error(stdout + stderr);
  process.exit(1);
}

const [script = 'build'] = process.argv.slice(2);
runNpm('Installing missing packages…', 'install', '--include=dev', '--ignore-scripts', '--no-save', '--no-audit');
runNpm('Building Overtrick. This takes a minute or two the first time, and after an upgrade…', 'run', script);
