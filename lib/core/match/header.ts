import { showDay, showList } from '@/lib/core/display';
import type { Analysis } from './analyse';
import { matchTitle } from './match';

export const MAX_HEADER_LENGTH = 600;

/** What each `%name%` in a report's header stands for. */
export const HEADER_VARIABLES = {
  title: 'The occasion, venue and opponents together',
  club: 'Your club',
  team: 'Your team',
  opponents: 'The opponents',
  venue: '“home” or “away”',
  date: 'The day of the match',
  boards: 'The number of boards scored',
  pair1: 'The first pair',
  pair2: 'The second pair',
  pair3: 'The third pair',
  pair4: 'The fourth pair',
} as const;

export type HeaderValues = Record<keyof typeof HEADER_VARIABLES, string>;

/** For a preview. */
export const SAMPLE_HEADER_VALUES: HeaderValues = {
  title: 'League match at home against Westmoor',
  club: 'Our club',
  team: 'First team',
  opponents: 'Westmoor',
  venue: 'home',
  date: '14 March 2026',
  boards: '32',
  pair1: 'Amber & Brook',
  pair2: 'Clay & Dale',
  pair3: 'Ember & Frost',
  pair4: 'Glen & Heath',
};

export function headerValues(analysis: Analysis, { club = '', team = '' } = {}): HeaderValues {
  const [pair1 = '', pair2 = '', pair3 = '', pair4 = ''] = analysis.pairs.map((pair) => pair.name);
  return {
    title: matchTitle(analysis),
    club,
    team,
    opponents: analysis.opponents ?? '',
    venue: analysis.venue ?? '',
    date: analysis.date ? showDay(analysis.date) : 'an unknown date',
    boards: String(analysis.boards.length),
    pair1,
    pair2,
    pair3,
    pair4,
  };
}

/** Replaces each `%name%`, and `%%` with a percent sign. Anything else with a `%` stays as typed and is a problem. */
export function fillHeader(template: string, values: HeaderValues): { lines: string[]; problems: string[] } {
  const known = new Map(Object.entries(values));
  const problems = new Set<string>();
  const text = template.replace(/%(?:([^%\s]*)%)?/g, (typed, name: string | undefined) => {
    if (name === '') return '%';
    const value = name === undefined ? undefined : known.get(name.toLowerCase());
    if (value !== undefined) return value;
    const names = showList([...known.keys()].map((each) => `%${each}%`));
    problems.add(
      name === undefined
        ? 'There is a % on its own. Write %% for a percent sign.'
        : `${typed} is not a variable. The variables are ${names}.`,
    );
    return typed;
  });
  const lines = text.split(/\r\n|\r|\n/).map((line) => line.trim());
  return { lines: lines.filter(Boolean), problems: [...problems] };
}
