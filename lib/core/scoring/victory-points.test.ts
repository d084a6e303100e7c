import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { describeWithSharedData, sharedData } from '@/test/shared-data';
import { marginForVictoryPoints, victoryPoints } from './victory-points';

it('shares 20 points between the two sides', () => {
  expect([0, 1, -1, 60, 500, -500].map((margin) => victoryPoints(margin, 16))).toEqual([10, 10.31, 9.69, 20, 20, 0]);
});

it('never makes one more IMP worth more than the one before', () => {
  for (let boards = 1; boards <= 128; boards++) {
    const scale = Array.from({ length: 180 }, (_, margin) => Math.round(victoryPoints(margin, boards) * 100));
    const steps = scale.slice(1).map((value, index) => value - scale[index]);
    expect(steps, `${boards} boards`).toEqual(steps.toSorted((a, b) => b - a));
  }
});

it('turns victory points back into the margin', () => {
  for (let margin = -40; margin <= 40; margin++) {
    expect(marginForVictoryPoints(victoryPoints(margin, 8), 8)).toBe(margin);
  }
  expect([20, 0, 25].map((points) => marginForVictoryPoints(points, 16))).toEqual([60, -60, 60]);
});

describeWithSharedData("the WBF's published scale", () => {
  it('agrees at every margin and length of match', () => {
    const rows = readFileSync(sharedData('tables/wbf-victory-points.csv'), 'utf8').trim().split(/\r?\n/).slice(1);
    expect(rows).toHaveLength(860);
    const wrong = rows.filter((row) => {
      const [boards, margin, points] = row.split(',').map(Number);
      return victoryPoints(margin, boards) !== points;
    });
    expect(wrong).toEqual([]);
  });
});
