import { pick, uniqBy } from 'es-toolkit';
import { z } from 'zod';
import { type Evening, explainSession } from '@/lib/core/evening/evening';
import { isSameEntry, partOf } from '@/lib/core/evening/line-up';
import type { Seats } from '@/lib/core/evening/seats';
import { groupBy } from '@/lib/core/group-by';
import type { Side } from '@/lib/core/session/boards';
import { playerName } from '@/lib/core/session/labels';
import type { Players } from '@/lib/core/session/players';
import type { Entry } from '@/lib/core/session/session';
import { type EventResult, resultOf } from '@/lib/core/session/show-result';
import type { Context } from '../context';
import { sessionNumbered } from '../events/edit-draft';
import { sessionNumber } from '../events/inputs';
import { isLarge, loadEvent, readRevision } from '../events/load-revision';
import { id, wholeNumber } from '../inputs';
import { findByIds } from '../people/look-up';
import { orNotFound } from '../refusal';
import { companionIn, viewEvent } from '../results/event';
import type { Companion } from '../results/event-rows';
import { publicExpected, publicImpact } from '../results/figures';
import { service } from '../service';
import { type SessionBoards, sessionBoards } from '../travellers/view';
import { maskedResults, type Slot } from '../visibility/masked-results';
import { viewerOf } from '../visibility/viewer';
import { saidSeats } from './seats';

export interface EveningPlayer extends Companion {
  /** Null where it is withheld, or the entry is out of ratings. */
  expected: number | null;
  impact: number | null;
  approximate: boolean;
}

type Figures = Omit<EveningPlayer, keyof Companion>;

export interface SidesEvening extends Pick<Entry, 'rated' | 'handicap' | 'carryForward' | 'adjustment' | 'scoreTyped'> {
  side: Side;
  result: EventResult;
  fieldSize: number;
  players: EveningPlayer[];
  evening: Evening;
  /** A team's pairs, where the travellers name them. */
  pairs: { pair: string; names: string; shown: boolean }[];
  /** Set where the boards are the viewer's own. `seats` is null unless all of them are. */
  own: { seats: Seats | null; partner: string | null } | null;
}

/** A field of thousands is too long to mask for one entry, so its figures are those of the event's own page. */
async function figuresOnItsPage(ctx: Context, eventId: string, slots: readonly Slot[]): Promise<Figures[]> {
  const fields = (await viewEvent(ctx, { eventId })).sessions.flatMap(({ fields }) => fields);
  for (const { approximate, entries } of fields) {
    const { expected = null, players } = entries.find(({ id }) => id === slots[0]?.entryId) ?? {};
    if (players) return slots.map(({ slot }) => ({ expected, impact: players[slot - 1]?.impact ?? null, approximate }));
  }
  return [];
}

async function playersOf(
  figuresOf: (slots: readonly Slot[]) => Promise<Figures[]>,
  entry: Entry,
  players: Players,
  pairs?: string[],
): Promise<EveningPlayer[]> {
  const listed = entry.players.map((occupant, index) => ({ occupant, entryId: entry.id ?? 0, slot: index + 1 }));
  const slots = listed.filter(({ occupant }) => !pairs || pairs.includes(occupant.pair ?? ''));
  const figures = await figuresOf(slots);
  const shown = slots.map(({ occupant }, index) => {
    const player = companionIn(occupant, players);
    const { expected, impact, approximate = false } = (entry.rated && player.id !== null && figures[index]) || {};
    return { ...player, expected: publicExpected(expected), impact: publicImpact(impact), approximate };
  });
  // Somebody who played in two of a team's pairs has an impact from each.
  return uniqBy(shown, (player) => player.id ?? player).map((player) => {
    const impacts = shown.flatMap(({ id, impact }) => (id === player.id && impact !== null ? impact : []));
    return impacts.length < 2 ? player : { ...player, expected: null, impact: impacts.reduce((a, b) => a + b) };
  });
}

/** The side at `entry`, or else that of `player`, or else the viewer's own. With none of them, `chosen` is null. */
export const viewEvening = service({
  permission: 'browse',
  input: z.object({
    eventId: id,
    session: sessionNumber.unwrap().optional(),
    entry: wholeNumber('the entry', 1, 1_000_000).optional(),
    player: id.optional(),
    /** One of a team's pairs, or `all`. */
    pair: z.string().max(100).optional(),
  }),
  async run(ctx, input): Promise<{ boards: SessionBoards; chosen: SidesEvening | null }> {
    const { db, actor } = ctx;
    const whole = await readRevision(db, orNotFound((await loadEvent(db, input.eventId)).countingRevisionId, 'event'));
    const { players } = whole;
    const asked = input.player ? (await findByIds(db, [input.player])).get(input.player)?.id : actor.personId;
    const played = asked && !input.entry ? whole.sessions.find((each) => partOf(asked, each, players)) : undefined;
    const session = sessionNumbered(whole, input.session ?? played?.number ?? 1);
    const boards = await sessionBoards(ctx, whole, session.number);
    const theirs = asked ? partOf(asked, session, players) : null;
    const side = input.entry
      ? orNotFound(
          boards.sides.find(({ position }) => position === input.entry),
          'entry',
        )
      : boards.sides.find((each) => theirs && isSameEntry(each, theirs.entry));
    const entry = side && session.entries.find((each) => isSameEntry(each, side));
    if (!side || !entry) return { boards, chosen: null };

    const byPair = groupBy(
      entry.players.filter(({ pair, boards }) => pair !== null && boards !== 0),
      ({ pair }) => pair ?? '',
    );
    const usual = theirs?.entry === entry ? theirs.pairs?.filter((pair) => byPair.has(pair)) : undefined;
    const wanted = input.pair === undefined ? usual : [input.pair].filter((pair) => byPair.has(pair));
    const pairs = wanted?.length ? wanted : undefined;

    const mine = actor.personId ? partOf(actor.personId, { entries: [entry] }, players) : null;
    const partner = mine?.partner && companionIn(mine.partner, players);
    const seated =
      whole.event.kind === 'teams' ? pairs?.every((pair) => mine?.pairs?.includes(pair)) : entry.players.length === 2;
    const said = mine && seated && actor.personId ? await saidSeats(db, actor.personId) : null;
    const field = session.entries.filter((each) => each.field === entry.field);
    const figuresOf = async (slots: readonly Slot[]): Promise<Figures[]> =>
      isLarge([{ entries: field }])
        ? figuresOnItsPage(ctx, whole.event.id, slots)
        : maskedResults(db, await viewerOf(ctx), slots);
    const chosen = {
      ...pick(entry, ['rated', 'handicap', 'carryForward', 'adjustment', 'scoreTyped']),
      result: resultOf(session, entry),
      side,
      fieldSize: field.length,
      players: await playersOf(figuresOf, entry, players, pairs),
      evening: explainSession(boards, boards.deals)(side, pairs),
      pairs: [...byPair].map(([pair, occupants]) => ({
        pair,
        names: occupants.map((occupant) => playerName(occupant, players)).join(' & '),
        shown: pairs?.includes(pair) ?? false,
      })),
      own: mine && {
        seats: said?.at(session.id, partner?.id ?? undefined) ?? null,
        partner: partner?.id ? partner.name : null,
      },
    };
    return { boards, chosen };
  },
});

export interface EveningView {
  boards: SessionBoards;
  chosen: SidesEvening;
}
