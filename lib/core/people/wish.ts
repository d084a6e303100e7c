import { fullName } from '../display';
import { addsNothing, isUnnamed, likelySameName, sameSpelling, whollyDifferent } from './names';
import type { FieldChange, Identity, KnownPerson } from './types';

/** A club's wish to change a name or number. Whether it is simply done depends on who else knows the person. */
export interface Wish {
  person: KnownPerson;
  change: Partial<Identity>;
  /** Someone else who has the number wished for. */
  holder: KnownPerson | null;
  /** They have no number and the holder's name fits, so the two records look like one person. */
  mayBeHolder: boolean;
  /** Only accents, capitals or an initial differ, which isn't worth the centre's time. */
  slight: boolean;
  /** It looks like a mistake, so the centre decides even if no other club knows the person. */
  suspect: boolean;
}

/**
 * What a club asks for by giving `given` for `person`, whom it gave as `listed` last time.
 * Only what the club itself has changed counts, so its old spelling never undoes the centre's correction.
 */
export function wishFor(
  given: Identity,
  listed: Identity | null,
  person: KnownPerson,
  holder: KnownPerson | undefined,
): Wish | null {
  const change: Partial<Identity> = {};
  const firstName =
    given.firstName.length < 2 && person.firstName.startsWith(given.firstName) ? person.firstName : given.firstName;
  const name = { firstName, surname: given.surname };
  const renamed = !(listed && sameSpelling(given, listed)) && !sameSpelling(name, person);
  if (renamed) Object.assign(change, name);
  const number = given.nationalNumber;
  const renumbered = number !== null && number !== listed?.nationalNumber && holder?.id !== person.id;
  if (renumbered) change.nationalNumber = number;
  if (!renamed && !renumbered) return null;
  const other = renumbered ? (holder ?? null) : null;
  return {
    person,
    change,
    holder: other,
    mayBeHolder: other !== null && person.nationalNumber === null && (isUnnamed(other) || likelySameName(name, other)),
    slight: !renumbered && !isUnnamed(person) && addsNothing(name, person),
    suspect: (renamed && whollyDifferent(name, person)) || (other !== null && whollyDifferent(name, other)),
  };
}

export function describeIdentityChange(person: Identity, change: Partial<Identity>): FieldChange[] {
  const after = { ...person, ...change };
  return [
    { label: 'Name', from: fullName(person), to: fullName(after) },
    { label: 'National number', from: person.nationalNumber, to: after.nationalNumber },
  ].filter(({ from, to }) => from !== to);
}

export function identityOf({ firstName, surname, nationalNumber }: Identity): Identity {
  return { firstName, surname, nationalNumber };
}

export function sameIdentity(a: Identity, b: Identity | null): boolean {
  return b !== null && sameSpelling(a, b) && a.nationalNumber === b.nationalNumber;
}
