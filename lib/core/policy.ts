/** Who may do what. Every service names one of these permissions. */

export const CLUB_ROLES = ['director', 'administrator'] as const;
export type ClubRole = (typeof CLUB_ROLES)[number];

export interface Actor {
  /** Null for a visitor, a job, and a scoring program that holds a club's token. */
  userId: string | null;
  name: string;
  /** The player's record that this login has claimed. */
  personId: string | null;
  national: boolean;
  /** By club id. Roles in a suspended club are left out. */
  roles: Readonly<Record<string, ClubRole>>;
}

export const VISITOR: Actor = { userId: null, name: 'A visitor', personId: null, national: false, roles: {} };

/** Jobs and the command line. */
export const SYSTEM: Actor = { userId: null, name: 'Overtrick', personId: null, national: true, roles: {} };

const GENERAL_RULES = {
  browse: (): boolean => true,
  useOwnAccount: (actor: Actor): boolean => actor.userId !== null,
  runCentre: (actor: Actor): boolean => actor.national,
};

const CLUB_RULES = {
  runEvents: (actor: Actor, role?: ClubRole): boolean => role !== undefined || actor.national,
  manageClub: (actor: Actor, role?: ClubRole): boolean => role === 'administrator' || actor.national,
  // A captain's view of the team is the club's own business, so the centre has no say here.
  analyseMatches: (_actor: Actor, role?: ClubRole): boolean => role !== undefined,
};

export type ClubPermission = keyof typeof CLUB_RULES;
export type Permission = keyof typeof GENERAL_RULES | ClubPermission;

export function isClubPermission(permission: Permission): permission is ClubPermission {
  return permission in CLUB_RULES;
}

export function may(actor: Actor, permission: Permission, clubId?: string): boolean {
  if (!isClubPermission(permission)) return GENERAL_RULES[permission](actor);
  if (clubId === undefined) return false;
  return CLUB_RULES[permission](actor, Object.hasOwn(actor.roles, clubId) ? actor.roles[clubId] : undefined);
}
