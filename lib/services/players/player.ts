import { type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { preparedTogether } from '@/db/database';
import { dayIn } from '@/lib/core/calendar';
import { recentForm } from '@/lib/core/stats/form';
import { milestonesOf } from '@/lib/core/stats/milestones';
import type { ClubName } from '../clubs/public-clubs';
import { id, several } from '../inputs';
import { type Held, heldSql, type Won, wonSql } from '../masterpoints/ledgers';
import { playerMasterpoints } from '../masterpoints/player';
import { findByIds } from '../people/look-up';
import { pageNumber, pageOf } from '../query-inputs';
import { linesSql, type RatingPoint } from '../ratings/listed-ratings';
import { movingGames, sessionsToGo, sinceList, withChange } from '../ratings/live-rating';
import { type Game, gamesSinceSql, gamesSql, isScored, isScoredOnce } from '../ratings/player-record';
import { clubPeopleSql, type PlayerRow, playerRows, playersSql } from '../ratings/player-rows';
import { rankedPlayers } from '../ratings/rankings';
import { graphOf, graphPoints, graphRange, shownHistorySql } from '../ratings/rating-history';
import {
  type PlayerResult,
  playerResults,
  type ResultDetails,
  resultDetailsSql,
  withFigures,
} from '../results/player-results';
import { type ResultOf, service } from '../service';
import { schemeSetting } from '../settings/masterpoints';
import { maskedFigures } from '../visibility/masked-results';
import { openToSql, type Viewer, viewerOf } from '../visibility/viewer';
import { nextGrade, type PlayedField, playedFieldSql } from './next-grade';
import { openPlayer, showsFigures } from './open-player';
import { byPartner, partnerOf } from './partner-records';

export const MOST_COMPARED = 4;

const LATEST_RESULTS = 8;
const MOST_PARTNERS = 4;

interface ClubRank extends ClubName {
  rank: number;
  of: number;
}

/** In each of the player's clubs, among those whom the viewer's audience can see. */
function clubRanksSql(viewer: Viewer, player: PlayerRow): SQL {
  return sql`select clubs.slug, clubs.name, 1 + others.above as rank, 1 + others.players as of
      from (select club_id as id from memberships where person_id = ${player.id} and left_on is null
        union select home_club_id from people where id = ${player.id}) own
      join clubs using (id),
      lateral (select count(*) as players,
          count(*) filter (where round(listed.rating * 100) > round(${player.rating}::float8 * 100)) as above
        from ${linesSql(viewer.list?.id ?? 0, clubPeopleSql(sql`own.id`))} listed
        where listed.status in ('provisional', 'established') and listed.id <> ${player.id}
          and (select ${openToSql(viewer)} from people where id = listed.id)) others
      order by clubs.slug = ${player.club?.slug ?? ''} desc, clubs.name limit 4`;
}

/** A lapsed player's impacts are not shown, even to them. */
function shownResults(player: PlayerRow, results: PlayerResult[]): PlayerResult[] {
  return showsFigures(player)
    ? results
    : results.map((row) => ({ ...row, expected: null, impact: null, approximate: false }));
}

/** The site's most-read page. It reads the player's record once, and asks for several things in each trip. */
export const viewPlayer = service({
  permission: 'browse',
  input: z.object({ personId: id, range: graphRange }),
  async run(ctx, { personId, range }) {
    const { db } = ctx;
    const viewer = await viewerOf(ctx);
    const { player, ranked, list } = await openPlayer(db, viewer, personId);
    const [rated, own] = [player.rating !== null, player.id === ctx.actor.personId];
    const { games, history, clubRanks, held } = await preparedTogether<{
      games: Game;
      history: RatingPoint;
      clubRanks: ClubRank;
      held: Held;
    }>(db, {
      games: gamesSql(player.id, list),
      history: shownHistorySql(player),
      clubRanks: rated && clubRanksSql(viewer, player),
      held: player.status !== 'private' && heldSql([player.id]),
    });

    const played = games.filter(({ counting }) => counting);
    const latest = pageOf(played, 1, LATEST_RESULTS);
    const together = byPartner(played);
    const regularIds = [...together.keys()].slice(0, MOST_PARTNERS);
    const [[usualId, withUsual] = []] = byPartner(latest.rows);
    const year = { from: `${dayIn(viewer.timeZone, ctx.clock([])).slice(0, 4)}-01-01`, to: '9999-12-31' };
    const more = await preparedTogether<{
      details: ResultDetails;
      partners: PlayerRow;
      usual: Game;
      field: PlayedField;
      won: Won;
      scheme: { stored: unknown };
    }>(db, {
      details: resultDetailsSql(latest.rows),
      partners: playersSql(viewer, [...new Set([...regularIds, usualId ?? []].flat())]),
      usual: rated && !!usualId && gamesSinceSql(usualId, viewer.list),
      field: rated && playedFieldSql(viewer, [...(withUsual ?? []), ...played]),
      won: held.length > 0 && wonSql(held, year),
      scheme: sql`select ${schemeSetting.stored} as stored`,
    });
    const moving = rated ? movingGames([...games, ...more.usual]) : [];
    const figuresOf = await maskedFigures(db, viewer, [...latest.rows, ...moving]);

    const since = sinceList(games, figuresOf);
    const usual = more.partners.find(({ id }) => id === usualId);
    const points = graphPoints(viewer, history);
    const results = shownResults(player, withFigures(more.details, figuresOf));
    const scores = player.status === 'private' ? [] : played.filter(isScored).filter((game) => game.rated);
    return {
      player,
      own,
      asOf: viewer.list?.asOf ?? null,
      /** The date of the list that gave their rating, where the latest list lacks them. */
      carriedFrom: rated && list?.asOf !== viewer.list?.asOf ? (list?.asOf ?? null) : null,
      /** How many players `player.rank` is among. */
      ranked: ranked + (player.inTable ? 0 : 1),
      clubRanks,
      /** Null where the rating is not shown. */
      live:
        player.rating === null
          ? null
          : {
              rating: withChange(player.rating, since.change),
              change: since.change,
              sessionsSince: since.sessionsSince,
            },
      next: nextGrade(
        viewer,
        { row: player, since },
        usual ? { row: usual, since: sinceList(more.usual, figuresOf) } : null,
        more.field[0],
      ),
      ratedSessions: viewer.ratedSessions,
      sessionsToGo: player.status === 'not-rated' ? sessionsToGo(viewer, player.sessions ?? 0, games) : null,
      ...graphOf(range, points, scores),
      form: recentForm(
        latest.rows.flatMap((game, index) =>
          isScoredOnce(game) ? { expected: results[index]?.expected ?? null, ...game } : [],
        ),
      ),
      milestones: milestonesOf(played.toReversed(), points),
      partners: more.partners
        .filter(({ id }) => regularIds.includes(id))
        .map((row) => partnerOf(row, together.get(row.id))),
      results: { ...latest, rows: results },
      masterpoints: playerMasterpoints(
        { own, ended: player.ended, held, won: more.won },
        schemeSetting.parse(more.scheme[0]?.stored),
        year,
      ),
    };
  },
});

export type PlayerView = ResultOf<typeof viewPlayer>;

export const viewPlayerResults = service({
  permission: 'browse',
  input: z.object({ personId: id, page: pageNumber, pageSize: z.number().int().min(1).max(200).default(25) }),
  async run(ctx, { personId, page, pageSize }) {
    const viewer = await viewerOf(ctx);
    const { player } = await openPlayer(ctx.db, viewer, personId);
    const results = await playerResults(ctx.db, viewer, player.id, page, pageSize);
    return { player, results: { ...results, rows: shownResults(player, results.rows) } };
  },
});

export const comparePlayers = service({
  permission: 'browse',
  input: z.object({ personIds: several(z.string()), range: graphRange }),
  async run(ctx, { personIds, range }) {
    const { db } = ctx;
    const viewer = await viewerOf(ctx);
    await rankedPlayers(db, viewer);
    const asked = personIds.filter((text) => id.safeParse(text).success).slice(0, 2 * MOST_COMPARED);
    const survivors = await findByIds(db, asked);
    const ids = [...new Set(asked.flatMap((each) => survivors.get(each)?.id ?? []))].slice(0, MOST_COMPARED);
    const rows = await playerRows(db, viewer, ids);
    const players = await Promise.all(
      rows.map(async (row) => {
        const { history } = await preparedTogether<{ history: RatingPoint }>(db, { history: shownHistorySql(row) });
        return { ...row, history: graphOf(range, graphPoints(viewer, history), []).history };
      }),
    );
    return { range, players };
  },
});
