import type { Database } from '@/db/database';
import { splitName } from '@/lib/core/people/compare-names';
import { ERASED_NAME, searchNameOf } from '@/lib/core/people/names';
import { redactKeys, redactorFor, TYPED_KEYS } from '@/lib/core/people/redact';
import type { Name } from '@/lib/core/people/types';
import { entryPlayersOf, givenNationalNumber, isIdentified } from '@/lib/core/session/players';
import type { EntryPlayer, Session } from '@/lib/core/session/session';
import type { Context } from '../context';
import { anybodyErased, erasedNamesIn, erasedNumbers } from '../people/erased';
import { redactKept } from './redact-uploads';

// Results go on arriving after an erasure, from people and programs that have not heard of it.

function typedTexts(value: unknown, keys = TYPED_KEYS): Set<string> {
  const texts = new Set<string>();
  redactKeys(value, keys, (text) => {
    texts.add(text);
    return text;
  });
  return texts;
}

/** The same value without the whole name of any of the club's erased players in what was typed. */
export async function withoutErasedNames<Value>(
  db: Database,
  clubId: string,
  value: Value,
  keys = TYPED_KEYS,
): Promise<Value> {
  const names = (await anybodyErased(db)) ? await erasedNamesIn(db, clubId, typedTexts(value, keys)) : [];
  return names.length === 0 ? value : redactKeys(value, keys, redactorFor(names, []).redact);
}

function nameOf({ givenName }: EntryPlayer): Name {
  const { firstName, surname } = splitName(givenName ?? '');
  return { firstName: firstName ?? '', surname };
}

/** Takes erased people out of a session whose players have just been matched, in place, and out of its kept file. */
export async function takeOutErased(ctx: Context, clubId: string, session: Session): Promise<void> {
  const { db } = ctx;
  if (!(await anybodyErased(db))) return;
  const players = entryPlayersOf([session]);
  const unknown = players.filter((player) => !player.personId && isIdentified(player));
  const numberOf = (player: EntryPlayer): string => (player.givenKind === 'national' && player.givenReference) || '';
  const numbers = [...(await erasedNumbers(db, unknown.map(numberOf).filter(Boolean)))];
  const named = await erasedNamesIn(db, clubId, typedTexts(session));
  const keyOf = (player: EntryPlayer): string => searchNameOf(nameOf(player));
  const erased = unknown.filter((player) =>
    givenNationalNumber(player)
      ? numbers.includes(numberOf(player))
      : named.some((name) => searchNameOf(name) === keyOf(player)),
  );
  // A namesake under another number keeps their name.
  const others = new Set(players.filter((player) => !erased.includes(player)).map(keyOf));
  const names = [...named, ...erased.map(nameOf)].filter((name) => !others.has(searchNameOf(name)));
  if (erased.length + names.length === 0) return;

  const redactor = redactorFor(names, numbers);
  const theirs = session.entries.filter((entry) => entry.players.some((player) => erased.includes(player)));
  for (const player of erased)
    Object.assign(player, { givenName: ERASED_NAME.surname, givenReference: null, givenKind: 'placeholder' });
  for (const entry of session.entries) {
    for (const key of ['teamName', 'exemptionReason'] as const)
      entry[key] &&= redactor[theirs.includes(entry) ? 'redactParts' : 'redact'](entry[key]);
  }
  session.name &&= redactor.redact(session.name);
  session.fileFindings = redactKeys(session.fileFindings, TYPED_KEYS, redactor.redact);
  const lines = theirs.flatMap(({ line }) => line ?? []);
  if (session.uploadId) await redactKept(ctx, session.uploadId, { names, numbers, namesakes: [] }, lines);
}

/** For the centre's files of the past. */
export async function takeOutErasedPlayers(
  ctx: Context,
  uploadId: string,
  { numbers, names }: { numbers: readonly string[]; names: readonly Name[] },
): Promise<void> {
  if (numbers.length + names.length > 0) await redactKept(ctx, uploadId, { names, numbers, namesakes: [] });
}
