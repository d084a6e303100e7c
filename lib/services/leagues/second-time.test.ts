import { eq, sql } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { queryRows, queryValues } from '@/db/database';
import { sessions } from '@/db/schema/events';
import { leagueRoles } from '@/db/schema/leagues';
import { memberships } from '@/db/schema/people';
import { pairKey } from '@/lib/core/match/pair-key';
import { fileOf, NAMES } from '@/test/events-club';
import { countingEvents, linkComputer } from '@/test/exchange';
import { asDirector } from '@/test/factories';
import { inventedLeague, inventedMatch, usebioOf } from '@/test/league';
import { addPlayers, linesOf, longLive, pairsOf, play } from '@/test/lists-federation';
import { addPlayer } from '@/test/people';
import { actorFor } from '../accounts/actor';
import { erasePerson } from '../erasure/erase';
import { finalizeEvent } from '../events/finalize';
import { receiveFile } from '../events/receive-file';
import { reopenEvent } from '../events/reopen';
import { putBackEvent, withdrawEvent } from '../events/withdraw';
import { runMonthEnd } from '../month-end/month-end';
import { confirmResult, disputeResult, settleResult } from './decide';
import { viewLeagueDesk, viewOwnLeagues } from './desk';
import { enterScore } from './enter';
import { changeFixture, removeFixture } from './fixtures';
import { changeLeague } from './leagues';
import { startNextSeason } from './next-season';
import { linkLeaguePair } from './pairs';
import { viewLeaguePairs } from './public';
import { readFixtureFile } from './read-file';
import { addPenalty, changeLeagueTeam } from './teams';

const score = { date: '2026-06-08', boards: 24, homeImps: 30, awayImps: 70 };
const afresh = async (ctx) => ({ ...ctx, actor: await actorFor(ctx.db, { userId: ctx.actor.userId, epoch: 0 }) });

/** The boards on which each of these players is rated, pair by pair. */
async function boardsRated({ db }, people) {
  const rows = await queryRows(
    db,
    sql`select person_id, ep.own_boards as boards from entry_players ep join entries e on e.id = ep.entry_id and e.rated
      join sessions s on s.id = e.session_id and s.counting where ep.impact is not null order by slot`,
  );
  return people.map((id) => rows.flatMap(({ person_id, boards }) => (person_id === id ? boards : [])).join('+'));
}

it('rates substitutes on their own boards and the known pairs without the rest, through month end and erasure', async () => {
  const world = await inventedLeague();
  const { system, clubs, people, leagueId, home, away, enter, view, seen } = world;
  await longLive(system);
  const una = await addPlayer(system, 'Una Vale');
  await system.db.insert(memberships).values({ personId: una, clubId: clubs[0].id });
  const match = inventedMatch();
  const substitutes = [{ pair: 0, row: 8, name: `${NAMES[0]} & Una Vale` }];
  const played = { ...match, substitutes, opposingPairs: match.opposingPairs.with(3, '') };
  await world.agree(played);
  const some = [people[0], people[1], una, people[8], people[15]];
  expect(await boardsRated(system, some)).toEqual(['8+4', '8', '4', '12', '']);
  expect((await view()).rating).toMatchObject({
    state: 'rated',
    reasons: ['Otterwick has yet to name all of its pairs.'],
  });
  expect((await viewLeaguePairs(system, { leagueId })).pairs).toHaveLength(8);

  const lines = async (day) => {
    system.setNow(day);
    await runMonthEnd(system, {});
    const listed = await linesOf(system);
    return some.map((id) => listed.has(id) && `${listed.get(id).sessions} of ${listed.get(id).boards}`);
  };
  expect(await lines('2026-07-05')).toEqual(['1 of 12', '1 of 8', '1 of 4', '1 of 12', false]);
  await enter(away, { ...match, substitutes });
  expect(await lines('2026-08-05')).toEqual(['1 of 12', '1 of 8', '1 of 4', '1 of 12', '1 of 12']);

  const named = async () =>
    /vale/i.test((await queryValues(system.db, sql`select to_jsonb(f)::text from league_fixtures f`)).join());
  await erasePerson(system, { personId: una, surname: 'Vale' });
  expect(await named()).toBe(false);
  await enter(home, { ...match, substitutes });
  expect(await named()).toBe(false);

  await enter(home, { ...match, substitutes: [{ pair: 1, row: 8, name: match.pairs[0] }] });
  expect((await view()).rating.reasons[0]).toContain('in two of the pairs');
  await enter(home);
  expect((await view()).rating.state).toBe('rated');
  await disputeResult(home, { ...(await seen()), reason: 'Board 3' });
  // With no result at all, no list would be made.
  await play(system, clubs[0].id, '2026-08-03', pairsOf(await addPlayers(system, 8, undefined, 5001)));
  expect((await lines('2026-09-05')).filter(Boolean)).toEqual([]);
});

it('asks a club about the same play though it knows only its own players', async () => {
  const world = await inventedLeague();
  const clubId = world.clubs[0].id;
  const director = await asDirector(world.system, clubId);
  const text = Buffer.from(usebioOf().bytes).toString();
  const visitors = text.lastIndexOf('<TEAM ');
  const unknown = text
    .slice(visitors)
    .replace(/<(NATIONAL_ID_NUMBER)>.*?<\/\1>/g, '')
    .replace(/<PLAYER_NAME>/g, '$&Zed');
  const { eventId } = await receiveFile(director, {
    clubId,
    file: fileOf('match.xml', text.slice(0, visitors) + unknown),
  });
  await world.agree();
  await expect(finalizeEvent(director, { clubId, eventId })).rejects.toThrow('the same boards as County League');
});

it('leaves withdrawn what the club withdrew, and what the league has deleted', async () => {
  const world = await inventedLeague();
  const { system, organiser, leagueId, ids, seen, view } = world;
  await world.agree();
  const director = await asDirector(system, world.clubs[0].id);
  const event = { clubId: world.clubs[0].id, eventId: (await view()).rating.eventId, reason: 'A friendly' };
  await withdrawEvent(director, event);
  await changeLeague(organiser, { leagueId, name: 'New name', boards: 12, method: 'crossImps' });
  await system.drainJobs();
  expect([(await view()).rating.state, await countingEvents(system)]).toEqual(['withdrawn', 0]);
  await disputeResult(world.home, { ...(await seen()), reason: 'Board 3' });
  await expect(putBackEvent(director, event)).rejects.toThrow('the league has withdrawn');
  await confirmResult(world.home, await seen());
  expect([(await view()).rating.state, await countingEvents(system)]).toEqual(['withdrawn', 0]);
  await putBackEvent(director, event);
  expect(await countingEvents(system)).toBe(1);
  await settleResult(organiser, { ...(await seen()), ruling: 'clear' });
  await removeFixture(organiser, ids);
  await expect(putBackEvent(director, event)).rejects.toThrow('the league has withdrawn');
});

it('takes no form’s home for away after a swap, and rates the match at its new home', async () => {
  const world = await inventedLeague();
  const { system, organiser, home, away, ids, seen, enter } = world;
  await world.agree();
  await settleResult(organiser, { ...(await seen()), ruling: 'clear' });
  await changeFixture(organiser, { ...ids, date: '2026-06-08', swap: true });
  const stale = { ...ids, homeId: home.teamId };
  await expect(enterScore(home, { ...stale, ...score })).rejects.toThrow('Otterwick is the home team now');
  await expect(enter(home, inventedMatch(), stale)).rejects.toThrow('home team now');
  await expect(readFixtureFile(home, { ...stale, file: usebioOf() })).rejects.toThrow('home team now');
  await enter(home, { ...inventedMatch(), venue: 'away' }, { homeId: away.teamId });
  await confirmResult(away, await seen());
  expect(await queryValues(system.db, sql`select club_id from events where withdrawn_at is null`)).toEqual([
    world.clubs[1].id,
  ]);
});

it('does not let an organiser count their own team’s entry while somebody else can', async () => {
  const { system, leagueId, organiser, home, away, ids, seen, view } = await inventedLeague();
  await system.db.insert(leagueRoles).values({ userId: home.actor.userId, leagueId });
  const both = await afresh(home);
  const count = async () => settleResult(both, { ...(await seen()), ruling: 'latest' });
  await enterScore(both, { ...ids, ...score });
  await expect(count()).rejects.toThrow('your own team’s entry');
  await disputeResult(away, { ...(await seen()), reason: 'No' });
  await expect(count()).rejects.toThrow('your own team’s entry');
  const version = await seen();
  await system.db.delete(leagueRoles).where(eq(leagueRoles.userId, organiser.actor.userId));
  await settleResult(both, { ...version, ruling: 'latest' });
  expect((await view(both)).fixture.status).toBe('confirmed');
});

it('keeps an offline home club in step, and lets it neither correct the match nor rate it again', async () => {
  const world = await inventedLeague();
  const { system, home, people, seen, view } = world;
  const { club, localId: clubId, exchange, play: playOffline } = await linkComputer(system, world.clubs[0].id);
  await exchange();
  const own = await playOffline(usebioOf());
  await world.agree();
  const counting = async () => [await countingEvents(system), await countingEvents(club)];
  expect(await exchange()).toContain('Larkfield v Otterwick of 8 June 2026 is kept as a draft');
  expect(await counting()).toEqual([1, 1]);
  await withdrawEvent(club, { clubId, eventId: own, reason: 'The league has it' });
  await exchange();
  expect(await boardsRated(club, [people[0], people[15]])).toEqual(['12', '12']);

  const event = { clubId, eventId: (await view()).rating.eventId, reason: 'Board 3' };
  await expect(reopenEvent(club, event)).rejects.toThrow('This is a league match');
  await disputeResult(home, { ...(await seen()), reason: 'Board 3' });
  await exchange();
  expect(await counting()).toEqual([0, 0]);
  await world.agree(inventedMatch(4, 2));
  await exchange();
  const totals = ({ db }) =>
    queryValues(db, sql`select total from entries join sessions s on s.id = session_id and counting order by 1`);
  const agreed = Object.values((await view()).score.imps).sort((a, b) => a - b);
  expect([await totals(system), await totals(club)]).toEqual([agreed, agreed]);

  // As on a computer of the first release.
  await club.db.update(sessions).set({ fromLeague: false });
  await reopenEvent(club, event);
  await finalizeEvent(club, event);
  expect(await exchange()).toContain('only its league can correct it');
});

it('starts the next season with the teams that stayed, and nothing that was played', async () => {
  const world = await inventedLeague();
  const { system, organiser, leagueId, divisionId, clubs, people, home, third, table } = world;
  await world.agree();
  await linkLeaguePair(home, { leagueId, teamId: home.teamId, pairKey: pairKey('Ash & Guest'), first: people[0] });
  await addPenalty(organiser, { leagueId, teamId: home.teamId, points: 1, reason: 'Late' });
  const leaver = { leagueId, teamId: third.teamId, divisionId, name: 'Saltby', club: clubs[0].slug };
  await changeLeagueTeam(organiser, { ...leaver, withdrawn: 'stand' });
  const before = await table();
  const next = await startNextSeason(organiser, { leagueId, name: 'County League 2027' });
  await expect(startNextSeason(organiser, { leagueId, name: 'county league 2027' })).rejects.toThrow('already');
  expect((await viewLeagueDesk(await afresh(organiser), next)).divisions).toMatchObject([
    { fixtures: [], teams: [{ name: 'Larkfield', penalties: [] }, { name: 'Otterwick' }] },
  ]);
  const teamsOf = async (captain) => (await viewOwnLeagues(await afresh(captain), {})).teams.length;
  expect([await teamsOf(home), await teamsOf(third), await table()]).toEqual([2, 1, before]);
  const links = sql`select count(*)::int from league_pair_players join league_teams t on t.id = team_id where league_id = ${next.leagueId}`;
  expect(await queryValues(system.db, links)).toEqual([16]);
});
