import { fileOf, NAMES, numberOf } from './events-club';
import { usebio, usebioBoard } from './invented-files';

const player = (index: number) =>
  `<PLAYER><PLAYER_NAME>${NAMES[index]}</PLAYER_NAME><NATIONAL_ID_NUMBER>${numberOf(index)}</NATIONAL_ID_NUMBER></PLAYER>`;

/** The test club's first six pairs, over two boards. Pair 6 wins, and is given an award of this colour. */
export function boardsFile(colour = 'GREEN') {
  const award = `<MASTER_POINTS><MASTER_POINTS_AWARDED>29</MASTER_POINTS_AWARDED><MASTER_POINT_TYPE>${colour}</MASTER_POINT_TYPE></MASTER_POINTS>`;
  const pairs = [62.5, 37.5, 50, 0, 62.5, 87.5].map(
    (percent, at) =>
      `<PAIR><PAIR_NUMBER>${at + 1}</PAIR_NUMBER><PERCENTAGE>${percent}</PERCENTAGE>${at === 5 ? award : ''}${player(2 * at)}${player(2 * at + 1)}</PAIR>\n`,
  );
  const boards = [
    usebioBoard(1, [1, 4, 450, { CONTRACT: '4H', PLAYED_BY: 'N', TRICKS: 11 }], [2, 5, 420], [3, 6, -50]),
    usebioBoard(2, [1, 5, 110], [2, 6, 110], [3, 4, 140]),
  ];
  return fileOf('boards.xml', usebio(`<PARTICIPANTS>${pairs.join('')}</PARTICIPANTS>${boards.join('')}`));
}
