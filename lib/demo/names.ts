import type { Name } from '@/lib/core/people/types';

const FIRST_NAMES =
  `Ada Alan Anita Basil Beryl Bruno Carol Chloé Clive Daphne Derek Dinah Edgar Elsie Farid Fiona Gerald Gita
  Harold Hilda Ian Iris Joan José Keith Lena Lionel Mabel Mei Nigel Nora Olive Owen Priya Ralph Rita Simon Susan Tessa
  Tomasz Una Victor Wendy Yusuf Zoë Arthur Bridget`.split(/\s+/);

// Surnames are put together from two halves, so that nobody real is meant.
const STEMS =
  'Amber Bram Clover Dapple Fenner Gully Hazel Juni Kestrel Lark Marl Nettle Otter Plum Quill Rush Sorrel Teasel Wren'.split(
    ' ',
  );
const ENDINGS = 'beck bury cott dene gate holme leigh mont row shaw thorpe well worth'.split(' ');

/** The lists' lengths share no factor, so no name comes round again for thousands of players. */
export function inventedName(index: number): Name {
  const pick = (list: readonly string[], step: number): string => list[(index * step) % list.length] ?? '';
  return { firstName: pick(FIRST_NAMES, 17), surname: `${pick(STEMS, 7)}${pick(ENDINGS, 5)}` };
}
