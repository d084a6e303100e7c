import type { Name } from './types';

const UNACCENTED: Record<string, string> = { ø: 'o', æ: 'ae', œ: 'oe', ß: 'ss', ð: 'd', đ: 'd', þ: 'th', ł: 'l' };

/** Lower-case words without accents or punctuation: what is stored for searching, and what a search is turned into. */
export function searchWords(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\p{M}'’‘`]/gu, '')
    .replace(/[øæœßðđþł]/g, (letter) => UNACCENTED[letter] ?? letter)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

export function searchNameOf({ firstName, surname }: Name): string {
  return searchWords(`${surname} ${firstName}`);
}

/** For someone known only by a number. The first members file that has them gives the name. */
export function unnamedPlayer(reference: string): Name {
  return { firstName: '', surname: `Player ${reference}` };
}

export function isUnnamed({ firstName, surname }: Name): boolean {
  return firstName === '' && surname.startsWith('Player ');
}

export const ERASED_NAME: Name = { firstName: '', surname: 'Erased player' };
