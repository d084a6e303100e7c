/**
 * The id at which Next gives the host a player's page with no player in it, under this title. The dot keeps a visitor's
 * request from being taken for the host's, since an address with one is never a kept page.
 */
export const PLAYER_FRAME = 'frame.html';
