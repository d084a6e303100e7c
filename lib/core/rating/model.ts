/** Stored with each list. Raise it whenever the same results would give a different list. */
export const MODEL_VERSION = 1;

/** The rating of an average player, and the percentage of an average entry. */
export const AVERAGE = 50;

/** The luck in one board, as a standard deviation in percentage points. */
export const BOARD_SD = 30;

export const HALF_LIFE_DAYS = 1095;
export const PLAYER_SD = 6;
export const CLUB_SD = 3;
