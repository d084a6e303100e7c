import { expect, it } from 'vitest';
import { fromOtherSide } from '@/lib/core/match/match';
import { asClubAdministrator, asUser, asVisitor } from '@/test/factories';
import { inventedLeague, inventedMatch, usebioOf } from '@/test/league';
import { acceptWithNewLogin } from '../accounts/accept-invitation';
import { actorFor } from '../accounts/actor';
import { resetClubLogin } from '../accounts/reset-password';
import { listNationalAdministrators } from '../accounts/roles';
import { viewLink } from '../accounts/view-link';
import { searchAudit } from '../audit-trail/search';
import { awardMatch, confirmResult, disputeResult, settleResult } from './decide';
import { viewFixture, viewLeagueDesk, viewOwnLeagues, viewTeamDesk } from './desk';
import { enterScore } from './enter';
import { changeFixture, makeFixtures, removeFixture } from './fixtures';
import { changeLeague, removeLeague, startLeague } from './leagues';
import { linkLeaguePair } from './pairs';
import { viewLeague, viewLeagueMatch, viewLeaguePairs, viewTeamCalendar } from './public';
import { readFixtureFile } from './read-file';
import { inviteToLeague, removeLeagueRole } from './roles';
import { addPenalty, changeLeagueTeam, removeLeagueTeam } from './teams';

const NOTHING = { Larkfield: 0, Otterwick: 0, Saltby: 0 };
const score = { date: '2026-06-08', boards: 24, homeImps: 30, awayImps: 70 };

async function mailed({ system }) {
  system.mail.sent.length = 0;
  await system.drainJobs();
  return system.mail.sent
    .map(({ to, subject }) => `${to.length > 30 ? 'organiser' : to.split('@')[0]}: ${subject.split(': ')[1]}`)
    .sort();
}

it('counts a result only once the other captain confirms the version that they saw', async () => {
  const world = await inventedLeague();
  const { system, home, away, ids, enter, seen, table, view } = world;
  await enter(home);
  const [logged] = (await searchAudit(system, { query: '' })).lines;
  expect(logged.changes).toContainEqual({ label: 'Fixture', from: null, to: 'Larkfield v Otterwick' });
  expect(await mailed(world)).toEqual(['otterwick: a result to confirm']);
  expect((await viewOwnLeagues(away, {})).teams[0].toConfirm).toMatchObject([{ id: ids.fixtureId }]);
  expect(await viewLeagueMatch(asVisitor(system), ids)).toMatchObject({
    fixture: { score: null },
    report: null,
    pairs: null,
  });
  await expect(confirmResult(home, await seen())).rejects.toThrow('not yours to confirm');

  const first = await seen();
  await enter(home, inventedMatch(4, 2));
  await expect(confirmResult(away, first)).rejects.toThrow('has changed');
  await expect(disputeResult(away, { ...first, reason: 'No' })).rejects.toThrow('has changed');
  expect(await table()).toEqual(NOTHING);
  await confirmResult(away, await seen());
  const { points } = (await view()).score;
  expect(await table()).toEqual({ Larkfield: points.home, Otterwick: points.away, Saltby: 0 });
  expect(points.home).not.toBe(10);

  // A correction from the other side waits its turn, and a stale form is told what it would undo.
  const startedFrom = JSON.stringify((await view()).startedFrom);
  await enter(away, fromOtherSide(inventedMatch(4, 3)));
  expect((await table()).Larkfield).toBe(points.home);
  await expect(enter(home, inventedMatch(), { startedFrom })).rejects.toThrow('Nothing was saved');
});

it('gives one table and one season for each pair, whichever captain enters the match', async () => {
  const { system, leagueId, home, away, organiser, ids, enter, seen, table, agree } = await inventedLeague('aggregate');
  const figures = async () => [
    await table(),
    (await viewLeaguePairs(system, { leagueId })).pairs,
    (await viewLeagueMatch(system, { ...ids, side: 'away' })).report.analysis.results,
  ];
  await agree();
  const before = await figures();
  expect(before[1]).toHaveLength(8);
  await settleResult(organiser, { ...(await seen()), ruling: 'clear' });
  await enter(away, fromOtherSide(inventedMatch()));
  await confirmResult(home, await seen());
  expect(await figures()).toEqual(before);
});

it('lets a captain name their own pairs without a new confirmation, but not the others’', async () => {
  const { away, enter, view, agree } = await inventedLeague();
  const match = inventedMatch();
  await agree({
    ...match,
    opposingPairs: ['', '', '', ''],
    boards: match.boards.map(({ against, ...board }) => board),
  });
  expect((await view()).rating.reasons).toEqual(['Otterwick has yet to name its pairs.']);
  await enter(away, match);
  expect(await view()).toMatchObject({
    proposedBy: null,
    pairs: { away: match.opposingPairs },
    rating: { state: 'rated' },
  });
  await enter(away, { ...match, pairs: match.pairs.toReversed() });
  expect((await view()).proposedBy).toBe('away');
});

it('takes a dispute to the organiser, whose word is final, and keeps a result beneath a walkover', async () => {
  const world = await inventedLeague('teamsOfFour');
  const { home, away, organiser, ids, seen, table, leagueId } = world;
  await enterScore(away, { ...ids, ...score });
  await mailed(world);
  await disputeResult(home, { ...(await seen()), reason: 'We won' });
  expect(await mailed(world)).toEqual(['organiser: the result is disputed', 'otterwick: the result is disputed']);
  expect((await viewLeagueDesk(organiser, { leagueId })).disputed).toHaveLength(1);
  await settleResult(organiser, { ...(await seen()), ruling: 'latest' });
  const settled = { Larkfield: 2.87, Otterwick: 17.13, Saltby: 0 };
  expect(await table()).toEqual(settled);
  await expect(disputeResult(home, { ...(await seen()), reason: 'Still' })).rejects.toThrow('not yours');
  await expect(enterScore(home, { ...ids, ...score, homeImps: 90 })).rejects.toThrow('has settled');

  await awardMatch(organiser, { ...(await seen()), home: '12', away: '0' });
  await addPenalty(organiser, { leagueId, teamId: home.teamId, points: '1,5', reason: 'Late' });
  expect(await table()).toEqual({ ...NOTHING, Larkfield: 10.5 });
  await settleResult(organiser, { ...(await seen()), ruling: 'no-award' });
  expect(await table()).toEqual({ ...settled, Larkfield: 1.37 });
});

it('loses nothing when teams join or leave, or the scoring changes', async () => {
  const { system, organiser, leagueId, divisionId, clubs, away, ids, agree, table, addTeam } = await inventedLeague();
  await agree();
  const before = await table();
  const league = { leagueId, name: 'County League', boards: 12 };
  await changeLeague(organiser, {
    ...league,
    method: 'aggregate',
    aggregateScale: 'table',
    aggregateBands: '0 1\n1 2',
  });
  expect(Object.values(await table())).toEqual([2, 0, 0]);
  await changeLeague(organiser, { ...league, method: 'crossImps' });
  await expect(changeLeague(organiser, { ...league, method: 'teamsOfFour' })).rejects.toThrow('size');

  const team = { leagueId, teamId: away.teamId, divisionId, name: 'Otterwick', club: clubs[1].slug };
  const fixtures = async () => (await viewLeague(system, { leagueId })).fixtures.length;
  await changeLeagueTeam(organiser, { ...team, withdrawn: 'void' });
  expect([await table(), await fixtures()]).toEqual([NOTHING, 3]);
  await changeLeagueTeam(organiser, team);
  await addTeam('Thornby');
  expect(await makeFixtures(organiser, { leagueId, firstDay: '2026-06-15', daysApart: 7 })).toEqual({ added: 6 });
  expect([await table(), await fixtures()]).toEqual([{ ...before, Thornby: 0 }, 12]);
  await expect(removeLeagueTeam(organiser, team)).rejects.toThrow('has results');
  await expect(removeFixture(organiser, ids)).rejects.toThrow('has a result');
  await expect(removeLeague(organiser, league)).rejects.toThrow('has results');
});

it('keeps captains to their own matches and teams, and organisers to their own league', async () => {
  const world = await inventedLeague();
  const { system, leagueId, organiser, home, third, ids, enter, seen, people } = world;
  await changeFixture(home, { ...ids, date: '2026-07-01', place: 'The hall' });
  expect(await mailed(world)).toEqual(['otterwick: rearranged']);
  expect((await viewTeamCalendar(system, { leagueId, teamId: home.teamId })).fixtures).toContainEqual(
    expect.objectContaining({ place: 'The hall' }),
  );
  await expect(changeFixture(home, { ...ids, date: '2026-07-01', swap: true })).rejects.toThrow('Only an organiser');
  expect((await readFixtureFile(home, { ...ids, file: usebioOf() })).sheet.venue).toBe('home');
  await enter(home);
  const all = {
    ...(await seen()),
    ...score,
    teamId: home.teamId,
    reason: 'No',
    file: usebioOf(),
    pairKey: 'a&b',
    first: people[0],
  };
  for (const service of [
    changeFixture,
    confirmResult,
    disputeResult,
    enterScore,
    linkLeaguePair,
    readFixtureFile,
    viewFixture,
    viewTeamDesk,
  ]) {
    await expect(service(third, all)).rejects.toMatchObject({ kind: 'forbidden' });
  }
  await expect(enter(third)).rejects.toMatchObject({ kind: 'forbidden' });
  const other = await startLeague(organiser, { name: 'Other', boards: 24, method: 'crossImps' });
  await expect(settleResult(system, { ...all, ...other, ruling: 'clear' })).rejects.toMatchObject({
    kind: 'not-found',
  });
  await expect(viewLeagueMatch(system, { ...ids, ...other })).rejects.toMatchObject({ kind: 'not-found' });
});

it('makes a captain of whoever takes the invitation, and of nothing more', async () => {
  const { system, organiser, leagueId, third, clubs } = await inventedLeague();
  const office = { leagueId, teamId: third.teamId };
  const { link } = await inviteToLeague(organiser, { ...office, email: 'new@example.org', byHand: true });
  const token = link.split('/').at(-1);
  expect(system.mail.sent).toEqual([]);
  expect((await viewLink(system, { token })).role).toBe('captain for Saltby in County League');
  expect((await listNationalAdministrators(system, {})).invitations).toEqual([]);
  const { signIn } = await acceptWithNewLogin(asVisitor(system), {
    token,
    name: 'New Captain',
    password: 'three no trumps',
  });
  expect(await actorFor(system.db, signIn)).toMatchObject({
    national: false,
    roles: {},
    leagues: { [leagueId]: 'captain' },
    teams: [third.teamId],
  });
  const { captains } = await viewTeamDesk(organiser, office);
  await removeLeagueRole(organiser, { leagueId, roleId: captains.find(({ name }) => name === 'New Captain').roleId });
  expect((await actorFor(system.db, signIn)).teams).toEqual([]);
  const [{ roleId }] = (await viewLeagueDesk(organiser, { leagueId })).organisers;
  await expect(removeLeagueRole(organiser, { leagueId, roleId })).rejects.toThrow('needs an organiser');

  // Whoever sees a password link can take the login, and with it the league.
  const director = await asUser(system, { email: 'both@example.org', roles: { [clubs[0].id]: 'director' } });
  await startLeague(
    { ...director, actor: { ...director.actor, national: true } },
    { name: 'Theirs', boards: 24, method: 'crossImps' },
  );
  const administrator = await asClubAdministrator(system, clubs[0].id);
  await expect(resetClubLogin(administrator, { clubId: clubs[0].id, email: 'both@example.org' })).rejects.toThrow(
    'outside your club',
  );
});
