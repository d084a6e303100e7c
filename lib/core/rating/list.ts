/** What a fit gives. All of it is plain data that survives JSON. */

export interface Strength {
  rating: number;
  /** Standard deviation. The truth is within 1.28 of these four times out of five. */
  sd: number;
}

/** What a list must keep about a player in order to rate the next month's sessions. */
export interface ListedPlayer extends Strength {
  sessions: number;
  lastPlayed: string | null;
}

export interface PlayerRating extends ListedPlayer {
  id: string;
  boards: number;
  /** Where they have played most, recent sessions counting more. Null for a starting value with no results. */
  mainClub: string | null;
}

export interface ClubStrength {
  id: string;
  /** The mean rating of those who play there, by how much they play. */
  level: number;
  /** How well that level is known against other clubs. */
  sd: number;
  /** Too few of its players play elsewhere for its ratings to be compared with other clubs'. */
  weaklyLinked: boolean;
  players: number;
  /** Those of its players who have also played at another club. */
  linkingPlayers: number;
}

/** What is assumed of a player who is on no list. Store it whole, as JSON: a later model may add to it. */
export interface NewcomerPrior extends Strength {
  /** At a club that has a level, a newcomer is taken to be that level plus this, in place of `rating`. */
  clubGap?: number;
  /** The share of the way from there towards a listed partner's rating that the newcomer is then moved. */
  partnerPull?: number;
}

export interface RatingList {
  modelVersion: number;
  asOf: string;
  /** Everybody with a result or a starting value on or before `asOf`. */
  players: PlayerRating[];
  clubs: ClubStrength[];
  newcomer: NewcomerPrior;
}

/** A rating from the system that a federation used before, on the same scale. */
export interface StartingValue {
  player: string;
  rating: number;
  sessions: number;
  /** When it was true. It fades from then on. */
  date: string;
}
