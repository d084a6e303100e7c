import { EventEmitter } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { GiveWay } from './give-way';

/** The most of ten renders that ran at once. */
async function mostAtOnce(giveWay: GiveWay) {
  let [running, most] = [0, 0];
  const render = async () => {
    most = Math.max(most, ++running);
    await setImmediate();
    running--;
  };
  await Promise.all(Array.from({ length: 10 }, () => giveWay.inTurn(render)));
  return most;
}

it('slows a crowd beside signed-in work, and still answers all of it', async () => {
  const giveWay = new GiveWay();
  const crowd = () => Array.from({ length: 200 }, () => giveWay.turnToAnswer());
  expect([await mostAtOnce(giveWay), crowd().some(Boolean)]).toEqual([3, false]);

  giveWay.to(new EventEmitter());
  const turns = crowd();
  expect([turns[0], turns.some(Boolean), await mostAtOnce(giveWay)]).toEqual([undefined, true, 1]);
  await Promise.all(turns);
});

it('tells of its own signed-in work, and gives way to another process’s until that ends', async () => {
  const told = [];
  const giveWay = new GiveWay((working) => told.push(working));
  giveWay.toOthers(true);
  expect(await mostAtOnce(giveWay)).toBe(1);
  giveWay.toOthers(false);
  expect(await mostAtOnce(giveWay)).toBe(3);

  const responses = [new EventEmitter(), new EventEmitter()];
  for (const response of responses) giveWay.to(response);
  for (const response of responses) response.emit('close');
  await expect.poll(() => told, { timeout: 30_000 }).toEqual([true, false]);
});

it('lets the next render begin when others fail or hang', async () => {
  const giveWay = new GiveWay();
  await expect(giveWay.inTurn(() => Promise.reject(new Error('broken')))).rejects.toThrow('broken');
  for (let hung = 0; hung < 3; hung++) void giveWay.inTurn(() => new Promise(() => {}));
  expect(await giveWay.inTurn(async () => 'done')).toBe('done');
});
