import { expect, it } from 'vitest';
import { addRows, swapSeats, typeInCell, typeNumber } from './edit-sheet';
import { blankSheet } from './sheet';

const rows = typeInCell(blankSheet(4).rows, 2, 0, 'contract', '4H');
const seats = (changed) => changed.map(({ tables }) => tables.map(({ seat }) => seat).join(''));
const numbers = (changed) => changed.map(({ number, vulnerability }) => `${number} ${vulnerability}`);

it('carries a seat down, but not over a result', () => {
  expect(seats(typeInCell(rows, 1, 0, 'seat', 'E'))).toEqual(['NNEE', 'ENEE', 'NNEE', 'ENEE']);
});

it('swaps seats from a board onwards, and new boards keep them', () => {
  expect(seats(addRows(swapSeats(rows, 2, [0, 3]), 1))).toEqual(['NNEE', 'NNEE', 'ENEN', 'ENEN', 'ENEN']);
});

it('renumbers empty boards with their vulnerability, and stops at a result', () => {
  expect(numbers(typeNumber(rows, 0, '13'))).toEqual(['13 AL', '14 XX', '3 EW', '4 AL']);
  expect(numbers(addRows(typeNumber(rows, 3, '16'), 1)).slice(3)).toEqual(['16 EW', '17 XX']);
});
