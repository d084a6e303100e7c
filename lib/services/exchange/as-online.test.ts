import { expect, test } from 'vitest';
import { testContext } from '@/test/database';
import { membersFile, NAMES, numberOf, OTHER_PERCENTS, PERCENTS, pairsFile, THIRD_PERCENTS } from '@/test/events-club';
import { centreAndClub, loadMembersFile, playFile } from '@/test/exchange';
import { addClub } from '@/test/factories';
import { setRatingSettings } from '@/test/lists-federation';
import { finalizeEvent } from '../events/finalize';
import { receiveFile } from '../events/receive-file';
import { replaceEarlier } from '../events/replace';
import { runMonthEnd } from '../month-end/month-end';
import { viewRatings } from '../ratings/ratings-table';

const MONTHS = ['2026-03', '2026-04', '2026-05'];
const NEW_MEMBER = 'Nell Wrenmont';

/** Partners change from one evening to the next, and from the second month the new member has a seat. */
function evening(index, change = 0) {
  const percents = [PERCENTS, OTHER_PERCENTS, THIRD_PERCENTS][index % 3];
  return pairsFile({
    name: `${MONTHS[index >> 1]}-1${index % 2}.csv`,
    percents: percents.map((percent, pair) => percent + ([change, -change][pair] ?? 0)),
    referenceOf: (seat) => 501 + (index >= 2 && seat === 3 ? 16 : (seat * (2 * index + 1) + index) % 16),
  });
}

/** Two evenings a month, then a new member who has no national number, then a correction. */
function clubOn(ctx, clubId) {
  const eventIds = [];
  return async (month) => {
    const { name, bytes } = membersFile([...NAMES, NEW_MEMBER]);
    const members = { name, bytes: Buffer.from(`${Buffer.from(bytes)}`.replace(numberOf(16), '')) };
    if (month === 1) await loadMembersFile(ctx, clubId, members);
    for (const index of [2 * month, 2 * month + 1]) eventIds.push(await playFile(ctx, clubId, evening(index)));
    if (month < 2) return;
    const { eventId } = await receiveFile(ctx, { clubId, file: evening(0, 3), boards: 24 });
    await replaceEarlier(ctx, { clubId, eventId, session: 1, earlierEventId: eventIds[0], earlierSession: 1 });
    await finalizeEvent(ctx, { clubId, eventId: eventIds[0] });
  };
}

const ratings = async (ctx) =>
  (await viewRatings(ctx, { sort: 'name' })).rows.map((row) => [
    row.name,
    row.rating,
    row.sd,
    row.sessions,
    row.status,
  ]);

test('three months on a club’s own computer end in the same ratings as online, though one file is lost', async () => {
  const [{ centre, club, localId, exchange, results }, online] = [await centreAndClub(), await testContext()];
  const { id: onlineId } = await addClub(online);
  await loadMembersFile(online, onlineId);
  for (const ctx of [centre, online]) await setRatingSettings(ctx, { ratedSessions: 2 });
  const clubs = [clubOn(club, localId), clubOn(online, onlineId)];
  const month = async (index, send) => {
    for (const play of clubs) await play(index);
    await send();
    for (const ctx of [centre, online]) await runMonthEnd(ctx, { publish: true, through: MONTHS[index] });
  };

  await month(0, exchange);
  await exchange();
  expect(await ratings(club)).toEqual(await ratings(online));
  await month(1, results);
  expect(await ratings(centre)).not.toEqual(await ratings(online));
  await month(2, exchange);
  await exchange();

  const expected = await ratings(online);
  expect(expected.map(([name]) => name).sort()).toEqual([...NAMES, NEW_MEMBER].sort());
  expect([await ratings(centre), await ratings(club)]).toEqual([expected, expected]);
});
