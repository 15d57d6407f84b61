import { grouped } from "../../count.ts";
import { LOW_ORDER_AGREEMENT } from "../summarize-judge.ts";
import type { Summary } from "../summary.ts";
import { type Language, percent } from "../wording.ts";
import { SLIGHT_KAPPA, SUBSTANTIAL_KAPPA } from "./agreement-sums.ts";
import type { SourceComparison } from "./compare-sources.ts";
import type {
  Diagnostics,
  JudgeTrust,
  Lean,
  MetricTrust,
  PanelTrust,
  RaterTrust,
  Share,
  Trust,
} from "./diagnostics.ts";
import { english, type Percentages } from "./english.ts";
import { japanese } from "./japanese.ts";

export const diagnosticWords: Record<Language, typeof english> = { en: english, ja: japanese };

/** One thing that the diagnostics show, in a sentence. */
export interface Finding {
  tone: "good" | "caution" | "plain";
  text: string;
}

const TONES: Record<Trust, Finding["tone"]> = { good: "good", fair: "plain", poor: "caution", unknown: "plain" };
const MOST_NAMED = 4;
const NONE = "–";

export function raterFindings(
  { agreement, position, length, seconds, each }: PanelTrust,
  language: Language,
): Finding[] {
  const say = diagnosticWords[language];
  const findings: Finding[] = [];
  if (agreement) {
    const { kappa, share, comparisons } = agreement;
    const trust =
      kappa === null ? "unknown" : kappa >= SUBSTANTIAL_KAPPA ? "good" : kappa >= SLIGHT_KAPPA ? "fair" : "poor";
    findings.push({ tone: TONES[trust], text: say.ratersAgree(trust, whole(share), comparisons) });
  } else if (each.length > 1) findings.push({ tone: "plain", text: say.noOverlap });

  for (const concern of ["contrary", "hasty", "position"] as const) {
    const names = each.filter((it) => !it.leftOut && it.concerns.includes(concern)).map((it) => it.name || say.unnamed);
    if (names.length === 0 || (concern === "position" && each.length === 1)) continue;
    const text = say.concern(concern, names.slice(0, MOST_NAMED), Math.max(0, names.length - MOST_NAMED));
    findings.push({ tone: "caution", text });
  }
  if (position) findings.push(positionFinding(position, language));
  if (length) {
    const text = length.clear ? say.length(length.share > 0.5, percentages(length)) : say.noLength(percentages(length));
    findings.push({ tone: "plain", text });
  }
  if (seconds !== null) findings.push({ tone: "plain", text: say.pace(duration(seconds, language)) });
  return findings;
}

/** The first is the one plain sentence on whether it can be trusted. */
export function judgeFindings(judge: JudgeTrust, { verdict }: Summary, language: Language): Finding[] {
  const say = diagnosticWords[language];
  const { name, trust, agreement, chance, kappa, people, orderAgreement, position, length, lead } = judge;
  const opening = say.judgeTrust(trust, name, people?.kappa != null);
  const sentence = agreement
    ? say.judgeFigures(opening, wholes(agreement), people && whole(people.share), whole(chance!))
    : say.nothingShared(name);
  const findings: Finding[] = [{ tone: TONES[trust], text: sentence }];
  if (kappa !== null) {
    const text = say.kappa(kappa.toFixed(2), people?.kappa?.toFixed(2) ?? null, judge.comparisons);
    findings.push({ tone: "plain", text });
  }
  if (lead) {
    const correlation = lead.correlation?.toFixed(2) ?? null;
    const text = say.judgeLead(verdict.leader!, verdict.rival!, percent(lead.judge), percent(lead.people), correlation);
    findings.push({ tone: (lead.judge - 0.5) * (lead.people - 0.5) < 0 ? "caution" : "plain", text });
  }
  if (orderAgreement !== null) {
    const isPoor = orderAgreement < LOW_ORDER_AGREEMENT;
    findings.push({ tone: isPoor ? "caution" : "plain", text: say.orders(whole(orderAgreement), isPoor) });
  }
  if (position) findings.push(positionFinding(position, language));
  if (length) {
    const gap = !length.clear ? "none" : length.judge > length.people ? "longer" : "shorter";
    const text = say.judgeLength(gap, percent(length.judge), percent(length.people));
    findings.push({ tone: length.clear ? "caution" : "good", text });
  }
  return findings;
}

export function metricFinding({ name, trust, agreement, chance, tied }: MetricTrust, language: Language): Finding {
  const say = diagnosticWords[language];
  if (!agreement) return { tone: "plain", text: say.metricSilent(name) };
  const text = say.metricFigures(say.metricTrust(trust, name), wholes(agreement), whole(chance!));
  return { tone: TONES[trust], text: tied! >= 0.1 ? text + say.metricTied(whole(tied!)) : text };
}

/** Whether people, judges and metrics point the same way. Null with fewer than two of them. */
export function sourcesFinding(
  { sources, outcome, opposed, pair, leader }: SourceComparison,
  language: Language,
): Finding | null {
  const say = diagnosticWords[language];
  if (opposed) {
    const [first, second] = opposed.map((source, at) =>
      pair
        ? say.viewOfPair(say.sourceName(source), pair[at]!, pair[1 - at]!)
        : say.view(say.sourceName(source), source),
    );
    return { tone: "caution", text: say.conflict(first!, second!) };
  }
  const count = sources.filter(({ standing }) => standing !== "none").length;
  if (outcome === "agree") return { tone: "good", text: say.agree(leader!, count) };
  return outcome === "mixed" ? { tone: "plain", text: say.mixed } : null;
}

/** Those who need a look first. */
export function ratersByConcern({ each }: PanelTrust): RaterTrust[] {
  const needsLook = ({ leftOut, concerns }: RaterTrust): number => Number(leftOut || concerns.length > 0);
  return each.toSorted((a, b) => needsLook(b) - needsLook(a));
}

/** A header, then a row for each rater. */
export function raterRows(raters: readonly RaterTrust[], language: Language): string[][] {
  const say = diagnosticWords[language];
  const rows = raters.map(({ name, votes, withRest, seconds, position }) => [
    name || say.unnamed,
    grouped(votes),
    shareCell(withRest),
    seconds === null ? NONE : duration(seconds, language),
    shareCell(position?.share ?? null),
  ]);
  return withoutEmptyColumns([Object.values(say.raterColumns), ...rows]);
}

/** A header, then a row for each of the people's choices. */
export function confusionRows({ sides, confusion }: JudgeTrust, language: Language): string[][] {
  const say = diagnosticWords[language];
  const [first, second] = typeof sides === "string" ? say.sides[sides] : sides;
  const choices = [first!, say.tie, second!];
  return [[say.confusionCorner, ...choices], ...confusion.map((row, at) => [choices[at]!, ...row.map(grouped)])];
}

/** A header, then a row for each tag. */
export function tagRows({ verdict }: Summary, { tags, judges, metrics }: Diagnostics, language: Language): string[][] {
  const say = diagnosticWords[language];
  const { tag, items, leader, interval, raters } = say.tagColumns;
  const others = [...judges, ...metrics].map(({ name }) => say.agrees(name));
  const header = [
    tag,
    items,
    leader,
    say.versus(verdict.leader ?? "", verdict.rival ?? ""),
    interval,
    raters,
    ...others,
  ];
  const rows = tags.map((it) => [
    it.tag,
    grouped(it.items),
    it.leader ?? NONE,
    it.lead ? `${percent(it.lead.share)}%` : NONE,
    it.lead ? say.interval(percent(it.lead.low), percent(it.lead.high)) : NONE,
    ...[it.raters, ...it.judges, ...it.metrics].map(shareCell),
  ]);
  return withoutEmptyColumns([header, ...rows]);
}

function positionFinding(lean: Lean, language: Language): Finding {
  const say = diagnosticWords[language];
  return lean.clear
    ? { tone: "caution", text: say.position(lean.share > 0.5, percentages(lean)) }
    : { tone: "good", text: say.noPosition(percentages(lean)) };
}

function withoutEmptyColumns(rows: string[][]): string[][] {
  const isFilled = rows[0]!.map((_, column) => column === 0 || rows.slice(1).some((row) => row[column] !== NONE));
  return rows.map((row) => row.filter((_, column) => isFilled[column]));
}

function percentages({ share, low, high }: Share): Percentages {
  return { share: percent(share), low: percent(low), high: percent(high) };
}

/** For an agreement, where a half is no mark. */
function wholes({ share, low, high }: Share): Percentages {
  return { share: whole(share), low: whole(low), high: whole(high) };
}

function whole(share: number): string {
  return String(Math.round(100 * share));
}

function shareCell(share: number | null): string {
  return share === null ? NONE : `${whole(share)}%`;
}

function duration(seconds: number, language: Language): string {
  return diagnosticWords[language].seconds(seconds < 10 ? seconds.toFixed(1) : grouped(Math.round(seconds)));
}
