import { showList } from '@/lib/core/display';
import { errorFinding, type Finding, warningFinding } from '@/lib/core/finding';
import { checkPlayers } from '@/lib/core/review/check-players';
import { checkSession, type ReviewFinding } from '@/lib/core/review/check-session';
import type { Context } from '../context';
import { dealWarnings } from '../deals/warnings';
import { type ResultRules, resultRules } from '../settings/federation';
import { deathFindings } from './deaths';
import { directoryFor, possibleGuests } from './directory';
import type { WholeRevision } from './load-revision';
import { findResemblances, type Resemblance } from './resemblance';
import { addedAwardsFindings } from './review/added-awards';

export interface DraftFinding extends ReviewFinding {
  resembles?: Resemblance;
}

type DatabaseAndClock = Pick<Context, 'db' | 'clock'>;

function describeResemblance({ verdict, others }: Resemblance): Finding {
  const named = showList([...new Set(others.map(({ label }) => label))]);
  if (verdict === 'overall') {
    const message = `These are the overall results of ${named}. They will be published but not rated, so that each board counts once.`;
    return warningFinding('overall-results', null, message);
  }
  if (verdict === 'correction') {
    const message = `These results look like a correction of ${others[0]?.label}. Replace that one, or say that this is a different session.`;
    return errorFinding('looks-like-correction', null, message);
  }
  const message =
    verdict === 'view'
      ? `These look like the same boards as ${named}, and a board is rated only once. Is this the same play?`
      : `These players are also in ${named}. Is this the same play, or a different session?`;
  return errorFinding('same-play', null, message);
}

/** The one question, if any, about whether a session has been stored already. */
export function samePlayFindings(session: number, [resembles]: readonly Resemblance[]): DraftFinding[] {
  return resembles && resembles.verdict !== 'another'
    ? [{ ...describeResemblance(resembles), session, resembles }]
    : [];
}

/** What would stand in the way of a withdrawn event, whose place another may have taken meanwhile. */
export async function putBackFindings({ db }: DatabaseAndClock, whole: WholeRevision): Promise<DraftFinding[]> {
  const findings: DraftFinding[] = [];
  for (const session of whole.sessions) {
    const counting = (await findResemblances(db, whole, { ...session, standsAlone: false }))
      .map((each) => ({ ...each, others: each.others.filter(({ finalized }) => finalized) }))
      .filter(({ others }) => others.length > 0);
    findings.push(...samePlayFindings(session.number, counting));
  }
  return findings;
}

/** For each session, what it resembles, and the findings about its details and scores. Only these can block finalizing. */
export async function checkResults(
  ctx: DatabaseAndClock,
  draft: WholeRevision,
  rules?: ResultRules,
  wholeRecords = true,
): Promise<{ resemblances: Resemblance[]; findings: DraftFinding[] }[]> {
  const { today } = rules ?? (await resultRules(ctx));
  const checks = [];
  for (const session of draft.sessions) {
    const resemblances = await findResemblances(ctx.db, draft, session, wholeRecords);
    const own = checkSession(draft.event.kind, session, draft.players, today);
    checks.push({ resemblances, findings: [...samePlayFindings(session.number, resemblances), ...own] });
  }
  return checks;
}

/** The questions about who played, with suggestions. */
export async function playerFindings(
  ctx: DatabaseAndClock,
  { event, sessions, players }: WholeRevision,
  rules?: ResultRules,
): Promise<DraftFinding[]> {
  const { numbering } = rules ?? (await resultRules(ctx));
  const findings: DraftFinding[][] = [];
  for (const session of sessions) {
    const directory = await directoryFor(ctx.db, event.clubId, session);
    const others = await possibleGuests(ctx.db, event.clubId, session);
    findings.push(checkPlayers(event.kind, session, players, { directory, others, numbering }));
  }
  return findings.flat();
}

/** Everything that there is to say about a draft, errors first. */
export async function draftFindings(
  ctx: DatabaseAndClock,
  draft: WholeRevision,
  { wholeRecords = true } = {},
): Promise<DraftFinding[]> {
  const rules = await resultRules(ctx);
  const checks = await checkResults(ctx, draft, rules, wholeRecords);
  const findings = [
    ...checks.flatMap(({ findings }) => findings),
    ...(await addedAwardsFindings(ctx.db, draft, checks)),
    ...(await playerFindings(ctx, draft, rules)),
    ...(await deathFindings(ctx.db, draft)),
    ...(await dealWarnings(ctx.db, draft.event.id)),
  ];
  return findings.sort((a, b) => Number(b.level === 'error') - Number(a.level === 'error'));
}
