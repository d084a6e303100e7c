import { describe, expect, it } from 'vitest';
import { allContracts, displayContract, formatContract, formatResult, parseContract } from './contract';

describe('parseContract', () => {
  it.each([
    ['3N', '3NT', null],
    ['4Hx', '4HX', null],
    ['1NT+4*', '1NTX', 11],
    ['1ntX+4', '1NTX', 11],
    ['2♠ ** −1', '2SXX', 7],
    ['3NT=', '3NT', 9],
    ['6d=xx', '6DXX', 12],
    ['1C-7', '1C', 0],
  ])('reads %s', (text, contract, tricks) => {
    const reading = parseContract(text);
    expect([formatContract(reading.contract), reading.tricks]).toEqual([contract, tricks]);
  });

  it.each(['pass', 'PASS', 'Passed out', 'all pass', 'P'])('reads %s as passed out', (text) => {
    expect(parseContract(text)).toEqual({ kind: 'passed' });
  });

  it.each([
    ['7NT+1', '14 tricks'],
    ['8H', 'from 1 to 7'],
    ['0S', 'from 1 to 7'],
    ['1C-8', 'at most 7 down'],
    ['4H***', 'only be doubled'],
    ['4Hx-1x', 'not both'],
    ['4H1', 'such as'],
    ['', 'such as'],
  ])('says why %s is impossible', (text, reason) => {
    expect(parseContract(text)).toEqual({ kind: 'invalid', reason: expect.stringContaining(reason) });
  });

  it('reads back every result that it writes or displays', () => {
    for (const contract of allContracts()) {
      for (let tricks = 0; tricks <= 13; tricks++) {
        for (const write of [formatContract, displayContract]) {
          const text = write(contract) + formatResult(contract, tricks);
          expect(parseContract(text)).toEqual({ kind: 'contract', contract, tricks });
        }
      }
    }
  });
});
