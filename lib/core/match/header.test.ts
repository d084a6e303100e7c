import { expect, it } from 'vitest';
import { fillHeader, SAMPLE_HEADER_VALUES } from './header';

it('replaces variables once, and %% with a percent sign', () => {
  const values = { ...SAMPLE_HEADER_VALUES, opponents: '%date% $&' };
  expect(fillHeader('100%% v %Opponents%\r\n\r\n%boards%%%', values)).toEqual({
    lines: ['100% v %date% $&', '32%'],
    problems: [],
  });
});

it('names an unknown variable and a stray percent sign, and leaves them as typed', () => {
  const { lines, problems } = fillHeader('%constructor% 50% at %venue%', SAMPLE_HEADER_VALUES);
  expect(lines).toEqual(['%constructor% 50% at home']);
  expect(problems).toEqual([
    expect.stringContaining('%constructor% is not a variable'),
    expect.stringContaining('Write %%'),
  ]);
});
