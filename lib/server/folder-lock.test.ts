import { mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { freePort, temporaryFolder } from '@/test/processes';
import { listenForCommands, sendCommand } from './control';
import { folderOwner } from './folder-lock';
import { holdFolder } from './open-database';

const echo = async (order: unknown) => order;

function folderLockedBy(owner: object | ''): string {
  const folder = temporaryFolder();
  mkdirSync(join(folder, 'lock'));
  writeFileSync(
    join(folder, 'lock', '7'),
    owner && JSON.stringify({ host: hostname(), pid: process.pid, token: 'old', ...owner }),
  );
  return folder;
}

it('gives a stale lock to exactly one of many that ask at once, though its process id is in use again', async () => {
  const folder = folderLockedBy({ port: await freePort() });
  const tries = await Promise.allSettled(Array.from({ length: 8 }, () => holdFolder(folder, echo)));
  const won = tries.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
  expect(won).toHaveLength(1);
  expect(readdirSync(join(folder, 'lock'))).toEqual(['8']);
  won[0]?.();
  expect(await folderOwner(folder)).toBeUndefined();
});

it('takes a lock whose port now belongs to another portal, or that a power cut left empty', async () => {
  const other = await listenForCommands(echo);
  onTestFinished(other.close);
  for (const folder of [folderLockedBy({ port: other.port }), folderLockedBy('')]) {
    onTestFinished(await holdFolder(folder, echo));
    expect(await folderOwner(folder)).toMatchObject({ pid: process.pid });
  }
});

it('respects another computer’s lock while that keeps touching it', async () => {
  const folder = folderLockedBy({ host: 'clubroom', port: 1 });
  const toucher = setInterval(() => utimesSync(join(folder, 'lock', '7'), new Date(), new Date()), 100);
  await expect(holdFolder(folder, echo)).rejects.toThrow('on clubroom');
  clearInterval(toucher);
});

it('obeys a command only with the token in the folder', async () => {
  const folder = temporaryFolder();
  onTestFinished(await holdFolder(folder, echo));
  const { port = 0, token = '' } = (await folderOwner(folder)) ?? {};
  expect(await sendCommand({ port, token }, { a: 1 }, () => {})).toEqual({ a: 1 });
  expect((await fetch(`http://127.0.0.1:${port}`, { method: 'POST', body: '{}' })).status).toBe(403);
});
