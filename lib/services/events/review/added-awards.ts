import { sql } from 'drizzle-orm';
import { type Database, queryValues } from '@/db/database';
import { hasAwardsSql } from '@/db/schema/events';
import { showList } from '@/lib/core/display';
import { warningFinding } from '@/lib/core/finding';
import type { ReviewFinding } from '@/lib/core/review/check-session';
import { hasAwards } from '@/lib/core/session/awards';
import { clubScheme } from '../../settings/masterpoints';
import type { WholeRevision } from '../load-revision';
import type { Resemblance } from '../resemblance';

/** No file says whether an overall's awards are on top of its sessions' or include them, so the director is told. */
export async function addedAwardsFindings(
  db: Database,
  { event, sessions }: WholeRevision,
  checks: readonly { resemblances: readonly Resemblance[] }[],
): Promise<ReviewFinding[]> {
  const findings: ReviewFinding[] = [];
  for (const [index, { number, scale, entries }] of sessions.entries()) {
    const parts = checks[index]?.resemblances.find(({ verdict }) => verdict === 'overall')?.others;
    if (
      !parts ||
      scale !== null ||
      !entries.some(({ awardsTyped, players }) => !awardsTyped && players.some(hasAwards))
    )
      continue;
    if (!(await clubScheme(db, event.clubId)).enabled) break;
    const keys = parts.map(({ eventId, session }) => sql`(${eventId}::uuid, ${session}::int)`);
    const byScale = await queryValues<boolean>(
      db,
      sql`select s.scale is not null from events ev
          join sessions s on s.revision_id = coalesce(ev.draft_revision_id, ev.counting_revision_id)
        where (ev.id, s.number) in (${sql.join(keys, sql`, `)}) and exists (
          select from entries e join entry_players ep on ep.entry_id = e.id
          where e.session_id = s.id and ${hasAwardsSql('ep')})`,
    );
    if (byScale.length === 0) continue;
    const named = showList([...new Set(parts.map(({ label }) => label))]);
    const cure = byScale.every(Boolean)
      ? 'Those came from the federation’s scale. If this file has all that was won, choose “Award none for this session” in each session. Reopen any that is finalized.'
      : 'If its figures include those already, choose “Change” beside each winner here, and leave only the extra for the overall result.';
    const message = `This file’s masterpoints will be added to those won in ${named}. ${cure}`;
    findings.push({ ...warningFinding('awards-added', null, message), session: number });
  }
  return findings;
}
