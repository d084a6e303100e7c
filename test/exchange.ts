import { isNotNull } from 'drizzle-orm';
import { clubs } from '@/db/schema/clubs';
import { events } from '@/db/schema/events';
import type { Context } from '@/lib/services/context';
import { finalizeEvent } from '@/lib/services/events/finalize';
import { receiveFile } from '@/lib/services/events/receive-file';
import { issueKey } from '@/lib/services/exchange/centre/issue-key';
import { saveUpdate } from '@/lib/services/exchange/centre/send-update';
import { takeOwnResultsFile } from '@/lib/services/exchange/centre/take-results';
import { saveResults } from '@/lib/services/exchange/club/send-results';
import { takeKeyFile } from '@/lib/services/exchange/club/take-key';
import { takeUpdateFile } from '@/lib/services/exchange/club/take-update';
import type { ExchangeFile } from '@/lib/services/exchange/files';
import { loadMembers, uploadMembers } from '@/lib/services/members/load';
import { type TestContext, testContext } from './database';
import { fileOf, membersFile } from './events-club';
import { addClub } from './factories';

type Upload = ReturnType<typeof fileOf>;

export const asUpload = ({ name, text }: ExchangeFile) => fileOf(name, text);

export async function loadMembersFile(ctx: Context, clubId: string, file: Upload = membersFile()) {
  await loadMembers(ctx, { clubId, inForceFrom: '2026-01-01', ...(await uploadMembers(ctx, { clubId, file })) });
}

export async function playFile(ctx: Context, clubId: string, file: Upload) {
  const received = await receiveFile(ctx, { clubId, file, boards: 24 });
  if (received.outcome !== 'draft') throw new Error(`The file came back as ${received.outcome}.`);
  await finalizeEvent(ctx, { clubId, eventId: received.eventId });
  return received.eventId;
}

export const countingEvents = ({ db }: Context) => db.$count(events, isNotNull(events.countingRevisionId));

/** Gives a club's computer, a fresh one unless given, a new key, and the four steps of an exchange. */
export async function linkComputer(centre: TestContext, clubId: string, computer?: TestContext) {
  const club = computer ?? (await testContext());
  await takeKeyFile(club, { file: asUpload(await issueKey(centre, { clubId })) });
  const localId = (await club.db.select().from(clubs))[0]!.id;
  const steps = {
    results: async () => asUpload(await saveResults(club, { clubId: localId })),
    handIn: (file: Upload) => takeOwnResultsFile(centre, { clubId, file }),
    update: async () => asUpload(await saveUpdate(centre, { clubId })),
    takeIn: (file: Upload) => takeUpdateFile(club, { clubId: localId, file }),
  };
  async function exchange() {
    const there = await steps.handIn(await steps.results());
    return [...there.lines, ...(await steps.takeIn(await steps.update())).lines].join('\n');
  }
  return { centre, club, clubId, localId, ...steps, exchange, play: (file: Upload) => playFile(club, localId, file) };
}

/** A centre, and a club's own computer with its members loaded. */
export async function centreAndClub() {
  const centre = await testContext();
  const link = await linkComputer(centre, (await addClub(centre)).id);
  await loadMembersFile(link.club, link.localId);
  return link;
}
