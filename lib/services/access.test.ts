import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { z } from 'zod';
import { may, scopeOf } from '@/lib/core/policy';
import { packagePath } from '@/lib/system/package-path';
import { testContext } from '@/test/database';
import { addClub, asClubAdministrator, asDirector, asNational, asUser, asVisitor } from '@/test/factories';
import type { Service } from './service';

const modules = import.meta.glob(['./**/*.ts', '!./**/*.test.ts'], { eager: true });
const services = Object.values(modules).flatMap((exports) =>
  Object.entries(exports as object).filter(
    (pair): pair is [string, Service<unknown, unknown>] => typeof pair[1] === 'function' && 'permission' in pair[1],
  ),
);
const named = (wanted: (service: Service<unknown, unknown>) => boolean) =>
  services
    .filter(([, service]) => wanted(service))
    .map(([name]) => name)
    .sort();

/** Opening a service to the whole world is a decision, so it is made here too. */
const PUBLIC = `
  acceptWithNewLogin askForReset becomeFirstAdministrator browseClubs browseEvents chooseNewPassword claimByCode
  claimByLink comparePlayers confirmAddress downloadLogo downloadPublicDeals exchangeOverHttp findClub isSetUp listClubChoices
  listCompetitions listLeagues listRegions mailIsSet requestClaimLink searchSite signIn unsubscribe viewAccuracy
  viewAttendance viewClaimLink viewClubCalendar viewClubDetails viewClubOverview viewClubResults viewClubStrength viewCompetition viewEvening viewEvent
  viewEventMasterpoints viewFederation viewHeadToHead viewHome viewLadder viewLeague viewLeagueMatch viewLeagueMatchDeals viewLeaguePairs viewLeagueTeam
  viewLink viewLogoDataUrl viewLogoPath viewMostImproved viewPartners viewPartnership viewPartnerships viewPlayer viewPlayerResults viewPrintedList viewPublicBoards
  viewPublicClub viewPublicDeals viewPublicRounds viewPublishedLists viewRatingRules viewRatingSettings viewRatings
  viewSharedMatch viewSharedMatchDeals viewSharedSeason viewStandings viewSubscription viewTeamCalendar whereToPlay
`
  .trim()
  .split(/\s+/);

/** Ids that a club's service takes without `owned`, since they name something that no club owns. */
const NOT_A_CLUBS_ROW = ['clubId', 'leagueId', 'personId', 'firstId', 'secondId'];

/** These look the row up within the club or the league, or within a row that `owned` has checked. */
const SCOPED_BY_HAND = [
  'answerBatch.fileId',
  'answerBatch.uploadId',
  'cancelLeagueInvitation.invitationId',
  'liftPenalty.penaltyId',
  'loadMembers.uploadId',
  'previewMembers.uploadId',
  'removeEntry.entryId',
];

const leagueId = randomUUID();
let clubId: string;
let askers: Record<string, Awaited<ReturnType<typeof testContext>>>;

beforeAll(async () => {
  const ctx = await testContext();
  clubId = (await addClub(ctx)).id;
  const player = await asUser(ctx);
  const inLeagues = (leagues) => ({ ...player, actor: { ...player.actor, leagues } });
  askers = {
    visitor: asVisitor(ctx),
    player,
    captain: inLeagues({ [leagueId]: 'captain' }),
    organiser: inLeagues({ [leagueId]: 'organiser' }),
    "another league's organiser": inLeagues({ [randomUUID()]: 'organiser' }),
    neighbour: await asClubAdministrator(ctx, (await addClub(ctx, 'Otterwick')).id),
    director: await asDirector(ctx, clubId),
    administrator: await asClubAdministrator(ctx, clubId),
    national: await asNational(ctx),
  };
});

test('only the services listed are open to visitors', () => {
  expect(named(({ permission }) => permission === 'browse')).toEqual(PUBLIC);
});

test('a captain has only these services in a league', () => {
  expect(named(({ permission }) => permission === 'playInLeague').join(' ')).toBe(
    'addFixtureDeals changeFixture confirmResult disputeResult enterBoards enterScore holdFixtureDeals linkLeaguePair readFixtureFile removeFixtureDeals searchLeaguePlayers viewFixture viewFixtureDeals viewTeamDesk',
  );
});

test('every service refuses every role that its permission leaves out, before it touches the database', async () => {
  let refusals = 0;
  for (const [name, service] of services) {
    for (const [who, ctx] of Object.entries(askers)) {
      if (may(ctx.actor, service.permission, scopeOf(service.permission) === 'leagueId' ? leagueId : clubId)) continue;
      const asked = service({ ...ctx, db: null as never }, { clubId, leagueId, eventId: randomUUID() });
      await expect(asked, `${name} as ${who}`).rejects.toMatchObject({
        kind: who === 'visitor' ? 'signed-out' : 'forbidden',
      });
      refusals++;
    }
  }
  expect(refusals).toBeGreaterThan(400);
});

test("every id that a club's or a league's service takes is checked to be its own", () => {
  const unchecked = services.flatMap(([name, { permission, input, owned }]) => {
    if (!scopeOf(permission)) return [];
    const { properties = {} } = z.toJSONSchema(input, { unrepresentable: 'any' });
    const ids = Object.keys(properties).filter((key) => /Ids?$/.test(key) && !NOT_A_CLUBS_ROW.includes(key));
    return ids.filter((key) => !(key in owned)).map((key) => `${name}.${key}`);
  });
  expect(unchecked.sort()).toEqual(SCOPED_BY_HAND);
});

/** These show no stored values that could go stale: a button, a file or a secret says the whole change. */
const NOT_EDITS = `
  addPenalty becomeFirstAdministrator changeClubRole changeOwnAddress changePair changePassword loadHistory offerLayout
  removeNationalAdministrator putBackEvent rateLeagueMatch seatPairs setAutomaticExchange suspendClub switchMasterpoints takeKeyFile turnOffAuthenticator
  withdrawEvent
`
  .trim()
  .split(/\s+/);

test('every service that saves a form over something stored knows what the form started from', () => {
  const sources = import.meta.glob(['./**/*.ts', '!./**/*.test.ts'], { eager: true, query: '?raw', import: 'default' });
  const text = Object.values(sources).join('\n');
  const overwrites = (name: string) =>
    /^(change|correct|edit|link|post|rename|save|set|update)[A-Z]/.test(name) ||
    /\.(update|write|onConflictDoUpdate)\(|sql`\s*update /.test(
      new RegExp(`export const ${name} = service\\(.*?\\n}\\);`, 's').exec(text)?.[0] ?? '',
    );
  const unguarded = services.flatMap(([name, { input, edits }]) => {
    const { properties = {} } = z.toJSONSchema(input, { unrepresentable: 'any', io: 'input' });
    const typed = Object.keys(properties).filter((key) => !/Ids?$|^token$/.test(key));
    // An event's draft has a version of its own, for the whole of it.
    return overwrites(name) && typed.length > 0 && !edits && !('version' in properties) ? name : [];
  });
  expect(unguarded.filter((name) => !NOT_EDITS.includes(name))).toEqual([]);
  expect(unguarded).toContain('suspendClub');
});

test('no page, action or route takes the database out of its context', () => {
  const files = readdirSync(packagePath('app'), { recursive: true, encoding: 'utf8' }).filter(
    (file) => /\.tsx?$/.test(file) && !file.startsWith('_server'),
  );
  expect(
    files.filter((file) => /\bdb\b|systemContext|\bSYSTEM\b/.test(readFileSync(packagePath('app', file), 'utf8'))),
  ).toEqual([]);
});
