import { uniq, uniqBy } from 'es-toolkit';
import type { Side } from '../session/boards';
import { type Players, playerOf } from '../session/players';
import type { Entry, EntryPlayer, Session } from '../session/session';

type EntryKey = Pick<Side, 'section' | 'number' | 'direction'>;

/** True for an entry and the side that stands for it. */
export function isSameEntry(a: EntryKey, b: EntryKey): boolean {
  return a.section === b.section && a.number === b.number && a.direction === b.direction;
}

/** A person's part in a session. */
export interface OwnPart {
  entry: Entry;
  /** Theirs within a team, where the travellers name pairs. */
  pairs: string[] | undefined;
  /** Null unless they had just one. */
  partner: EntryPlayer | null;
}

/** A host or substitute may stand in two entries, and the one that is their own comes first. */
export function partOf(personId: string, { entries }: Pick<Session, 'entries'>, players: Players): OwnPart | null {
  const isThem = (occupant: EntryPlayer): boolean => playerOf(occupant, players)?.id === personId;
  const theirs = entries.filter((entry) => entry.players.some(isThem));
  const entry = theirs.find(({ players }) => players.some((each) => isThem(each) && !each.standIn)) ?? theirs[0];
  if (!entry) return null;
  const pairs = uniq(entry.players.filter(isThem).flatMap(({ pair }) => pair ?? []));
  const beside = entry.players.filter(
    (each) => !isThem(each) && (pairs.length === 0 || pairs.includes(each.pair ?? '')),
  );
  const partners = uniqBy(beside, (each) => each.personId ?? each);
  return {
    entry,
    pairs: pairs.length > 0 ? pairs : undefined,
    partner: (partners.length === 1 && partners[0]) || null,
  };
}
