import { expect, it } from 'vitest';
import { CONGRESS, simulateFederation } from './simulate';

it('gives the same sessions for the same seed, and others for another', () => {
  const run = (seed: number) => [...simulateFederation({ seed, clubs: 2, years: 0.1 }).sessions];
  expect(run(1)).toEqual(run(1));
  expect(run(1)).not.toEqual(run(2));
});

it('plays twice a week at each club, with 3% visitors and a congress every fourth week', () => {
  const { players, sessions } = simulateFederation({ years: 1 });
  const all = [...sessions];
  const home = new Map(players.map(({ id, club }) => [id, club]));
  expect(all.filter(({ club }) => club === 'C7')).toHaveLength(104);
  expect(all.filter(({ club }) => club === CONGRESS).map(({ entries }) => entries.length)).toEqual(Array(13).fill(40));
  const seats = all.map(({ club, entries }) => ({ club, ids: entries.flatMap((entry) => entry.players) }));
  expect(seats.every(({ ids }) => new Set(ids).size === ids.length)).toBe(true);
  const away = seats.flatMap(({ club, ids }) => (club === CONGRESS ? [] : ids.map((id) => home.get(id) !== club)));
  expect(away.filter(Boolean).length / away.length).toBeCloseTo(0.03, 2);
});

it('never seats a player before they join or after they leave', () => {
  const { players, sessions } = simulateFederation({ clubs: 2, years: 1, turnover: 0.5 });
  const all = [...sessions];
  const byId = new Map(players.map((player) => [player.id, player]));
  expect(players.length).toBeGreaterThan(200);
  const present = (id: string, date: string) => byId.get(id)!.joined <= date && date < (byId.get(id)!.left ?? '9');
  expect(
    all.every(({ date, entries }) => entries.every((entry) => entry.players.every((id) => present(id, date)))),
  ).toBe(true);
});
