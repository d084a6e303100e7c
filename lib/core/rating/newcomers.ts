import type { Careers, Debut } from './careers';
import type { ClubFigures } from './clubs';
import type { History } from './history';
import { novelty, PLAYER_SD } from './model';
import { entryMean } from './normal-equations';
import { entryWeight, type Observations, toVisits } from './observations';
import type { Strengths } from './strengths';

export interface NewcomerFigures {
  /** A newcomer's strength at a club of which nothing is known. */
  strength: number;
  clubGap: number;
  partnerPull: number;
}

/** The priors of the two figures that first sessions teach. */
const GAP_SD = 1;
const PARTNER_PULL = 0.35;
const PARTNER_PULL_SD = 0.15;

/** With less than this, a partner or a field is too little known to measure a newcomer by. */
const PARTNER_SESSIONS = 5;
const KNOWN_ENTRIES = 3;

/** A straight line through weighted points, with a prior on its intercept and slope. */
class Line {
  private n = GAP_SD ** -2;
  private x = 0;
  private y = 0;
  private xx = PARTNER_PULL_SD ** -2;
  private xy = PARTNER_PULL * PARTNER_PULL_SD ** -2;

  add(x: number, y: number, weight: number): void {
    this.n += weight;
    this.x += weight * x;
    this.y += weight * y;
    this.xx += weight * x * x;
    this.xy += weight * x * y;
  }

  fit(): { intercept: number; slope: number } {
    const slope = Math.min(0.8, Math.max(0, (this.n * this.xy - this.x * this.y) / (this.n * this.xx - this.x ** 2)));
    return { intercept: (this.y - slope * this.x) / this.n, slope };
  }
}

/** Where the fit puts a newcomer, on average, against the level of their club. */
function fittedGap({ players }: Observations, { settled, newcomerTerm }: Strengths, { size, level }: ClubFigures) {
  const total = size.reduce((sum, each) => sum + each, 0);
  return size.reduce(
    (sum, each, c) => sum + (each > 0 ? each / total : 0) * (settled[players + c]! - level[c]!),
    newcomerTerm,
  );
}

/** Learns from first sessions how strong newcomers are beside their club, and how like their partners. */
export function studyNewcomers(
  history: History,
  observations: Observations,
  careers: Careers,
  strengths: Strengths,
  clubs: ClubFigures,
): NewcomerFigures {
  const { source, fieldStart, fieldClub, weight } = observations;
  const { settled, newcomerTerm } = strengths;
  const gap = fittedGap(observations, strengths, clubs);
  const byVisit = toVisits(observations, settled, new Float64Array(observations.visitPlayer.length));
  const line = new Line();

  function studyField(field: number, debuts: readonly Debut[]): void {
    const entries = fieldStart[field + 1]! - fieldStart[field]!;
    if (entries - debuts.length < KNOWN_ENTRIES) return;
    const first = history.fieldStart[source[field]!]!;
    const shift = fieldStart[field]! - first;
    const excess = (entry: number) =>
      history.entryPercent[entry]! -
      entryMean(observations, entry + shift, byVisit) -
      newcomerTerm * careers.entryNovelty[entry]!;
    let sum = 0;
    for (let entry = first; entry < first + entries; entry++) sum += excess(entry);
    for (const { entry } of debuts) sum -= excess(entry);
    const par = sum / (entries - debuts.length);
    const assumed = clubs.level[fieldClub[field]!]! + gap;
    for (const { entry, partner, partnerSessions } of debuts) {
      const luck = 1 / entryWeight(history.entryBoards[entry]!, entries, 2, 0);
      const faded = weight[entry + shift]! * luck;
      const shown = history.entryPercent[entry]! - par - assumed;
      if (partner < 0) line.add(0, shown, faded / (luck + PLAYER_SD ** 2));
      if (partnerSessions < PARTNER_SESSIONS) continue;
      const lead = settled[partner]! + newcomerTerm * novelty(partnerSessions) - assumed;
      line.add(lead, 2 * shown - lead, faded / (4 * luck + PLAYER_SD ** 2));
    }
  }

  source.forEach((number, field) => {
    const debuts = careers.debuts.get(number);
    if (debuts) studyField(field, debuts);
  });
  const { intercept, slope } = line.fit();
  // `rateField` pulls from the shifted figure, which would otherwise shrink the shift for those with a listed partner.
  const shift = intercept / (1 - slope / 2);
  return { strength: newcomerTerm + shift, clubGap: gap + shift, partnerPull: slope };
}
