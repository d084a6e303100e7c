import { isUnnamed } from './names';
import type { Identity, MemberDetails } from './types';

const BY_STRICTNESS = ['public', 'members', 'private'] as const;
type Visibility = (typeof BY_STRICTNESS)[number];

export interface PersonFacts extends Identity {
  homeClubId: string | null;
  paidTo: string | null;
  visibility: Visibility | null;
  email: string | null;
  leftOn: string | null;
  diedOn: string | null;
}

export interface MembershipFacts {
  memberNumber: string | null;
  paidTo: string | null;
  details: MemberDetails;
  standingExemption: string | null;
  leftOn: string | null;
}

export function laterDay(a: string | null, b: string | null): string | null {
  return a === null || (b !== null && b > a) ? b : a;
}

/** The survivor's facts, with gaps filled from the merged record. Nobody becomes more public by being merged. */
export function combinedPerson(survivor: PersonFacts, merged: PersonFacts, usual: Visibility): PersonFacts {
  const strictness = ({ visibility }: PersonFacts): number => BY_STRICTNESS.indexOf(visibility ?? usual);
  const { firstName, surname } = isUnnamed(survivor) && !isUnnamed(merged) ? merged : survivor;
  const stricter = strictness(merged) > strictness(survivor) ? merged : survivor;
  const asStrict = strictness(merged) === strictness(survivor) ? merged.visibility : null;
  return {
    firstName,
    surname,
    nationalNumber: survivor.nationalNumber ?? merged.nationalNumber,
    homeClubId: survivor.homeClubId ?? merged.homeClubId,
    paidTo: laterDay(survivor.paidTo, merged.paidTo),
    visibility: stricter.visibility ?? asStrict,
    email: survivor.email ?? merged.email,
    leftOn: survivor.leftOn && merged.leftOn && laterDay(survivor.leftOn, merged.leftOn),
    diedOn: survivor.diedOn ?? merged.diedOn,
  };
}

/** One membership from two at the same club. A current one's facts come before those of one that has ended. */
export function combinedMembership(kept: MembershipFacts, spare: MembershipFacts): MembershipFacts {
  const [first, second] = kept.leftOn && !spare.leftOn ? [spare, kept] : [kept, spare];
  return {
    memberNumber: first.memberNumber ?? second.memberNumber,
    paidTo: laterDay(first.paidTo, second.paidTo),
    details: { ...second.details, ...first.details },
    standingExemption: first.standingExemption ?? second.standingExemption,
    leftOn: first.leftOn,
  };
}
