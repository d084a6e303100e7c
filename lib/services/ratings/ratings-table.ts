import { type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { type Database, preparedRows } from '@/db/database';
import { addMonths, monthOf } from '@/lib/core/calendar';
import { chooseClub } from '../clubs/public-clubs';
import { searchPeople } from '../people/name-search';
import { anyText, type Page, pageNumber, pageOf, pageWithin, searchText } from '../query-inputs';
import { service } from '../service';
import { asOutsider, type Viewer, viewerOf } from '../visibility/viewer';
import { lineSql } from './listed-ratings';
import {
  chosenIdsSql,
  clubPeopleSql,
  hasPlayedSql,
  PLAYER_ROW_COLUMNS,
  type PlayerRow,
  playerRowsSql,
} from './player-rows';
import {
  BLOCK_SIZE,
  inRegionSql,
  RANKING_SORTS,
  type RankingSort,
  type Region,
  rankedPlayers,
  rankingKey,
  rebuildRankings,
  STORED_DESCENDING,
} from './rankings';

const MOST_MATCHES = 100;
export const LARGEST_PAGE = 5000;

interface Order {
  sort: RankingSort;
  descending: boolean;
  page: number;
  pageSize: number;
  /** The list that trends are measured from. */
  trendListId: number;
}

export interface TableRow extends PlayerRow {
  /** The change since `trendSince`. Null unless the player had a rating then, and shows one now. */
  trend: number | null;
  /** Somebody else has the same rank, whether or not they are among these rows. */
  tied: boolean;
}

/** The monthly list of a year ago, or the first since then that rated anybody. */
async function trendList(db: Database, { list }: Viewer): Promise<{ id: number; asOf: string } | undefined> {
  if (!list) return undefined;
  const [found] = await preparedRows<{ id: number; asOf: string }>(
    db,
    sql`select id, as_of as "asOf" from lists where published_at is not null and kind = 'monthly' and rated_players > 0
      and as_of >= ${`${addMonths(monthOf(list.asOf), -12)}-01`} and as_of < ${list.asOf} order by as_of limit 1`,
  );
  return found;
}

/**
 * The trend and the tie are made from the rating as shown, so a hidden one has neither. A step counts the players at or
 * above its rating, which is more than the rank only where that is shared.
 */
function tableRowsSql(viewer: Viewer, chosen: SQL, { trendListId }: Order): SQL {
  return sql`select ${PLAYER_ROW_COLUMNS}, (select round((players.rating - was.rating) * 100) / 100 + 0
      from ${lineSql(trendListId, sql`players.id`)} was where was.status in ('provisional', 'established')) as trend,
      coalesce((select step.players from ranking_steps step where step.audience = ${viewer.audience}
        and step.hundredths = round(players.rating * 100)::int) > players.rank, false) as tied
    from (${playerRowsSql(viewer, chosen)}) players`;
}

async function findRegion(db: Database, text: string): Promise<{ name: string; clubIds: string[] } | undefined> {
  const query = sql`select min(region) as name, json_agg(id) as "clubIds" from clubs
    where lower(region) = lower(${text}) having count(*) > 0`;
  return (await preparedRows<{ name: string; clubIds: string[] }>(db, query))[0];
}

/**
 * With no search or club, the rated players of the nation or a region that the viewer's audience can see. Otherwise
 * whoever matches and has played. A club says more than a region, and so overrules it.
 */
export const viewRatings = service({
  permission: 'browse',
  input: z.object({
    q: searchText,
    club: searchText,
    region: searchText,
    sort: anyText.pipe(z.enum(RANKING_SORTS).catch('rating')),
    order: anyText.pipe(z.enum(['asc', 'desc', '']).catch('')),
    page: pageNumber,
    pageSize: z.number().int().min(1).max(LARGEST_PAGE).default(50),
  }),
  async run(ctx, { q, club: clubText, region: regionText, order, ...rest }) {
    const { db } = ctx;
    const viewer = asOutsider(await viewerOf(ctx));
    const since = await trendList(db, viewer);
    const descending = order ? order === 'desc' : STORED_DESCENDING[rest.sort];
    const wanted = { ...rest, descending, trendListId: since?.id ?? 0 };
    const club = clubText ? await chooseClub(db, clubText) : null;
    const region = regionText && !clubText ? await findRegion(db, regionText) : null;
    const clubIds = region?.clubIds ?? null;
    const ranked = await rankedPlayers(db, viewer, q ? null : clubIds);
    const about = {
      asOf: viewer.list?.asOf ?? null,
      sort: wanted.sort,
      descending: wanted.descending,
      trendSince: since?.asOf ?? null,
      club,
      region: region?.name ?? null,
      unknownRegion: region === undefined,
      /** A club was asked for, and none is called that. */
      unknownClub: clubText !== '' && club === null,
      /** The search matched more players than are shown. */
      cutShort: false,
    };
    if (about.unknownClub || about.unknownRegion) return { ...about, ...pageOf<TableRow>([], 1, 1) };
    if (q) {
      const within = club ? sql`p.id in ${clubPeopleSql(club.id)}` : clubIds ? livesInSql(viewer, clubIds) : sql`true`;
      const where = sql`${within} and ${hasPlayedSql(viewer)}`;
      const matches = await searchPeople(db, q, { limit: MOST_MATCHES + 1, where });
      const chosen = chosenIdsSql(matches.slice(0, MOST_MATCHES).map(({ id }) => id));
      return { ...about, ...(await sortedPage(db, viewer, chosen, wanted)), cutShort: matches.length > MOST_MATCHES };
    }
    if (!club) return { ...about, ...(await rankedPage(db, viewer, clubIds, ranked, wanted)) };
    const chosen = sql`(select p.id, 0 as position from ${clubPeopleSql(club.id)} p(id) where ${hasPlayedSql(viewer)})`;
    return { ...about, ...(await sortedPage(db, viewer, chosen, wanted)) };
  },
});

function livesInSql(viewer: Viewer, region: readonly string[]): SQL {
  return sql`(select ${inRegionSql(region, 'line', 'p')}
    from (select) one left join lateral ${lineSql(viewer.list?.id ?? 0, sql`p.id`)} line on true)`;
}

const SORT_KEYS: Record<RankingSort, string> = {
  rating: 'round(rating * 100)',
  name: 'place collate "C"',
  movement: 'case when rating is not null then coalesce(movement, 0) end',
  sessions: 'sessions',
};

/** A club or a search is small enough to sort on the spot. Players without figures come last, by name. */
async function sortedPage(db: Database, viewer: Viewer, chosen: SQL, order: Order): Promise<Page<TableRow>> {
  const rows = await preparedRows<TableRow>(
    db,
    sql`${tableRowsSql(viewer, chosen, order)}
      order by ${sql.raw(`${SORT_KEYS[order.sort]} ${order.descending ? 'desc' : 'asc'}`)} nulls last,
        place collate "C", id`,
  );
  return pageOf(rows, order.page, order.pageSize);
}

async function rankedPage(
  db: Database,
  viewer: Viewer,
  region: Region,
  total: number,
  order: Order,
): Promise<Page<TableRow>> {
  const first = await readBlocks(db, viewer, region, total, order);
  if (first.whole) return first.page;
  // A player has become hidden since the order was stored. A gap would show their rank, so the order is rebuilt.
  await rebuildRankings(db);
  return (await readBlocks(db, viewer, region, await rankedPlayers(db, viewer, region), order)).page;
}

async function readBlocks(
  db: Database,
  viewer: Viewer,
  region: Region,
  total: number,
  order: Order,
): Promise<{ page: Page<TableRow>; whole: boolean }> {
  const { sort, descending, page, pageSize } = order;
  const { offset, ...within } = pageWithin(total, page, pageSize);
  const count = Math.min(pageSize, total - offset);
  const backwards = descending !== STORED_DESCENDING[sort];
  const from = backwards ? total - offset - count : offset;
  const last = from + count - 1;
  const chosen = sql`(select id, block * ${BLOCK_SIZE} + n - 1 as position
    from ranking_blocks, unnest(person_ids) with ordinality as given(id, n)
    where audience = ${rankingKey(viewer.audience, region)} and sort = ${sort}
      and block between ${Math.floor(from / BLOCK_SIZE)} and ${Math.floor(last / BLOCK_SIZE)}
      and block * ${BLOCK_SIZE} + n - 1 between ${from} and ${last})`;
  const rows = await preparedRows<TableRow>(
    db,
    sql`${tableRowsSql(viewer, chosen, order)}
      where rating is not null order by position ${sql.raw(backwards ? 'desc' : 'asc')}`,
  );
  return { page: { ...within, rows }, whole: rows.length === count };
}
