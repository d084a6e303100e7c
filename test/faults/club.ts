import { sql } from 'drizzle-orm';
import { queryRows } from '@/db/database';
import type { Context } from '@/lib/services/context';
import { receiveFile } from '@/lib/services/events/receive-file';
import { loadMembers, uploadMembers } from '@/lib/services/members/load';
import { membersFile, PERCENTS, pairsFile } from '../events-club';
import { addClub } from '../factories';

export async function clubWithMembers(ctx: Context): Promise<string> {
  const { id: clubId } = await addClub(ctx);
  const upload = await uploadMembers(ctx, { clubId, file: membersFile() });
  await loadMembers(ctx, { clubId, inForceFrom: '2026-01-01', ...upload });
  return clubId;
}

/** The results of 1 to 7 May. No two look alike, since each pair has another's score each day. */
function eveningFile(day: number) {
  const percents = [...PERCENTS.slice(day), ...PERCENTS.slice(0, day)];
  return pairsFile({ name: `2026-05-0${day}.csv`, percents });
}

export async function draftOf(ctx: Context, clubId: string, day: number) {
  const received = await receiveFile(ctx, { clubId, file: eveningFile(day), boards: 24 });
  if (received.outcome !== 'draft') throw new Error(`The file came back as ${received.outcome}.`);
  return { clubId, eventId: received.eventId };
}

export const batchFiles = (days: number[]) => [membersFile(), ...days.map(eveningFile)];

export async function membersHeld({ db }: Context): Promise<number> {
  return (await queryRows(db, sql`select from people left join memberships on person_id = people.id`)).length;
}

/** Every event, by date, with a count of each thing that finalizing leaves behind. */
export function eventsHeld({ db }: Context) {
  const own = sql`from sessions s join entries e on e.session_id = s.id join entry_players p on p.entry_id = e.id
    where s.event_id = ev.id`;
  return queryRows<{ date: string }>(
    db,
    sql`select ev.date,
        (select count(*) ${own} and s.revision_id = ev.draft_revision_id) as drafted,
        (select count(*) ${own} and s.counting) as seats,
        (select count(p.impact) ${own} and s.counting) as impacts,
        (select count(*) from rating_inputs i join sessions s on s.id = i.session_id where s.event_id = ev.id) as packed,
        (select count(*) from audit_log where event_id = ev.id and action = 'event.finalize') as logged
      from events ev order by ev.date`,
  );
}

export const finalizedOn = (day: number) => {
  return { date: `2026-05-0${day}`, drafted: 0, seats: 16, impacts: 16, packed: 1, logged: 1 };
};

export const draftOn = (day: number) => {
  return { date: `2026-05-0${day}`, drafted: 16, seats: 0, impacts: 0, packed: 0, logged: 0 };
};

/** Every published list, oldest first. It is whole if it has each of its lines and its one audit entry. */
export async function listsHeld({ db }: Context): Promise<string[]> {
  const rows = await queryRows<{ asOf: string; whole: boolean }>(
    db,
    sql`select as_of as "asOf",
        players = (select count(*) from list_ratings where list_id = lists.id)
          and 1 = (select count(*) from audit_log where action = 'list.publish' and (after->>'listId')::int = lists.id) as whole
      from lists where published_at is not null order by as_of, id`,
  );
  return rows.map(({ asOf, whole }) => (whole ? asOf : `${asOf}, broken`));
}

/** Trials, and lines that belong to no published list. */
export async function leftovers({ db }: Context): Promise<number> {
  const stray = sql`where list_id not in (select id from lists where published_at is not null)`;
  const rows = await queryRows(
    db,
    sql`select from lists where published_at is null union all select from list_ratings ${stray}
      union all select from list_clubs ${stray} union all select from list_changes ${stray}`,
  );
  return rows.length;
}
