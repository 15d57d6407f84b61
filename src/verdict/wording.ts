import { BALLOT_SIZE } from "./plan.ts";
import type { ModelFigures, Notice, PairFigures, Summary } from "./summary.ts";
import { english } from "./words/english.ts";
import { japanese } from "./words/japanese.ts";
import { type Lead, MOST_NAMED, type VerdictWords } from "./words/verdict-words.ts";

export type Language = "en" | "ja";

const verdictWords: Record<Language, VerdictWords> = { en: english, ja: japanese };

/** The verdict in one plain sentence. */
export function describeVerdict(summary: Summary, language: Language): string {
  const say = verdictWords[language];
  const { verdict, progress, judge } = summary;
  const counts = judge ? say.judgements(summary.votes) : say.counts(summary.votes, summary.raters);
  const isPoor = (name: string): boolean => summary.models.some((it) => it.name === name && it.acceptable < 0.5);
  const lead = findLead(summary);
  if (verdict.decidedAt !== undefined) {
    const decided = say.decidedEarlier(verdict.decidedAt, verdict.among ?? [verdict.leader!]);
    return lead ? say.sentence(decided, say.since(lead), counts) : say.sentence(decided, counts);
  }
  if (verdict.status === "level") return say.sentence(say.level(verdict.among!, verdict.among!.every(isPoor)), counts);
  if (summary.votes === 0) return say.noVotes;
  if (verdict.status === "winner" && lead) return say.sentence(say.winner(lead, isPoor(lead.leader)), counts);
  // Models that only met the baseline cannot be told from each other, however many items are added.
  if (judge?.againstBaseline && judge.againstBaseline.length > 1) {
    const clauses = (["better", "level", "open", "worse"] as const).flatMap((outcome) => {
      const models = judge.againstBaseline!.filter((it) => it.outcome === outcome).map(({ model }) => model);
      return models.length > 0 ? say.against[outcome](models, judge.baseline!) : [];
    });
    return say.sentence(...clauses, counts);
  }

  if (!progress && summary.notices.some(({ kind }) => kind === "neverMet")) return say.sentence(say.neverMet, counts);

  const waiting = summary.notices.find((notice) => notice.kind === "waiting")?.votes ?? 0;
  if (2 * waiting > summary.votes) return say.sentence(say.mostlyWaiting, counts);
  // The planned votes may yet settle it, so nobody is sent for more items while enough of those are to come.
  const itemsToAdd = (progress?.votesLeft ?? 0) < (verdict.votesNeeded ?? 0) ? verdict.itemsToAdd : undefined;
  const opening = verdict.needsOtherRaters
    ? say.needsOtherRaters
    : verdict.status === "inconclusive"
      ? say.inconclusive(verdict.votesNeeded)
      : judge
        ? say.judgeUndecided(verdict.votesNeeded)
        : say.undecided(progress?.closed === true, verdict.votesNeeded, itemsToAdd);
  const standing = verdict.deadHeat
    ? verdict.deadHeat.length <= MOST_NAMED && say.deadHeat(verdict.deadHeat)
    : lead && (Number(lead.winRate) < 50 ? say.nearest(lead) : say.ahead(lead));
  return standing ? say.sentence(opening, standing, counts) : say.sentence(opening, counts);
}

/** One sentence for each model that a judge compared with the baseline. */
export function describeAgainstBaseline(summary: Summary, language: Language): string[] {
  const say = verdictWords[language];
  const { baseline = "", againstBaseline = [] } = summary.judge ?? {};
  return againstBaseline.map(({ model, outcome }) => {
    const pair = pairOf(summary, model, baseline);
    const opening = say.against[outcome]([model], baseline);
    return pair ? say.sentence(opening, say.preferred(leadOf(pair, false))) : say.sentence(opening);
  });
}

export function describeNotice(notice: Notice, language: Language): string {
  const describe = verdictWords[language].notices[notice.kind] as (notice: Notice) => string;
  return describe(notice);
}

/** Whose taste a verdict reports. Null while there is none, and where the votes name nobody. */
export function describePanel({ verdict, panel, judge }: Summary, language: Language): string | null {
  if (judge) return verdictWords[language].judgePanel(judge.name);
  if (verdict.status === "undecided" || panel.every(({ name }) => name === "")) return null;
  const names = panel.slice(0, MOST_NAMED).map(({ name }) => name);
  return verdictWords[language].panel(names, panel.length - names.length);
}

/** Among many models that met on few items each, who leads head to head is chance, and the ratings say more. */
export function showsLead(summary: Summary): boolean {
  return summary.models.length <= BALLOT_SIZE || findLead(summary) !== undefined;
}

/** The leader's best rivals. Where not all fit, the closest is always among them, as the verdict names it. */
export function rivalsShown({ models, verdict }: Summary, most: number = models.length): string[] {
  const rivals = models.map(({ name }) => name).filter((name) => name !== verdict.leader);
  const closest = rivals.indexOf(verdict.rival!);
  return closest < most ? rivals.slice(0, most) : [...rivals.slice(0, most - 1), rivals[closest]!];
}

/** The models by rating, in one list for each set that was compared. A model that met no other has no rating to show. */
export function ratedSets({ models, pairs, notices }: Summary): ModelFigures[][] {
  const compared = new Set(pairs.flatMap(({ a, b }) => [a, b]));
  const byRating = models.filter(({ name }) => compared.has(name)).sort((a, b) => b.rating - a.rating);
  const sets = notices.find((notice) => notice.kind === "neverMet")?.sets ?? [[...compared]];
  return sets.map((set) => byRating.filter(({ name }) => set.includes(name))).filter((set) => set.length > 0);
}

/** A pair's figures from one model's side. */
export function pairOf({ pairs }: Summary, model: string, rival: string): PairFigures | undefined {
  const pair = pairs.find(({ a, b }) => (a === model && b === rival) || (a === rival && b === model));
  if (!pair || pair.a === model) return pair;
  const { winRate, low, high, wins, losses } = pair;
  return {
    ...pair,
    a: model,
    b: rival,
    winRate: 1 - winRate,
    low: 1 - high,
    high: 1 - low,
    wins: losses,
    losses: wins,
  };
}

/** A share as a whole percentage, with a decimal where rounding would hide which side of 50 it is on. */
export function percent(share: number): string {
  const whole = Math.round(100 * share);
  if (whole !== 50 || Math.abs(share - 0.5) < 1e-9) return String(whole);
  const tenths = Math.round(1000 * share);
  return String((tenths === 500 ? tenths + Math.sign(share - 0.5) : tenths) / 10);
}

function findLead(summary: Summary): Lead | undefined {
  const { leader, rival } = summary.verdict;
  const pair = leader !== null && rival !== null ? pairOf(summary, leader, rival) : undefined;
  // A lead whose interval runs from 0 to 100% is not worth a reader's time.
  if (!pair || (pair.high - pair.low === 1 && summary.verdict.status !== "winner")) return undefined;
  return leadOf(pair, summary.models.length > 2);
}

function leadOf(pair: PairFigures, closestOfMany: boolean): Lead {
  return {
    leader: pair.a,
    rival: pair.b,
    closestOfMany,
    winRate: percent(pair.winRate),
    low: percent(pair.low),
    high: percent(pair.high),
  };
}
