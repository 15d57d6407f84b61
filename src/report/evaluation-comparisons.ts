import { grouped } from "../count.ts";
import type { ComparisonResult } from "../evaluate/evaluation.ts";
import type { PairFigures } from "../verdict/summary.ts";
import { describeAgainstBaseline, describeVerdict, pairOf, percent } from "../verdict/wording.ts";
import { type Column, MOST_TAGS, type Section, sectionOf, starred } from "./evaluation-section.ts";
import type { EvaluationWords } from "./evaluation-words.ts";

/** With more pairs than this, only the leader's are listed. */
const MOST_PAIRS = 10;

/** A pairwise metric's tables. Its verdict is not repeated where it is the conclusion above. */
export function comparisonSections(
  name: string,
  comparison: ComparisonResult,
  conclusion: string,
  say: EvaluationWords,
): Section[] {
  const { verdict, judge, votes, failed, meaning, models, tags } = comparison;
  if (votes === 0) return [sectionOf([say.nothingJudged(name)], [], [])];
  const { baseline, orderAgreement } = judge!;
  const isCut = baseline === undefined && comparison.pairs.length > MOST_PAIRS;
  const pairs =
    baseline !== undefined
      ? models.flatMap((model) => pairOf(comparison, model.name, baseline) ?? [])
      : isCut
        ? models.flatMap((model) => pairOf(comparison, verdict.leader!, model.name) ?? [])
        : comparison.pairs;
  const facts = [
    say.asked(name, judge!.name, say.sentence(meaning).replace(/\s+/g, " ")),
    failed > 0 && say.judgedCount(votes, votes + failed),
    orderAgreement !== null && say.orderConsistency(percent(orderAgreement)),
  ];
  const sentences = [
    facts.filter(Boolean).join(" "),
    ...(baseline !== undefined && models.length > 2
      ? describeAgainstBaseline(comparison, say.language)
      : [describeVerdict(comparison, say.language)]),
  ];
  return [
    sectionOf(
      sentences.filter((sentence) => sentence !== say.sentence(conclusion)),
      pairs,
      pairColumns(baseline !== undefined, say),
    ),
    ...(isCut ? [pointsSection(comparison, say)] : []),
    ...(tags.length > 0 ? [tagSection(name, comparison, say)] : []),
  ];
}

function pairColumns(hasBaseline: boolean, { headers, range }: EvaluationWords): Column<PairFigures>[] {
  const judged = ({ wins, losses, ties }: PairFigures): number => wins + losses + ties;
  const share = (header: string, key: "wins" | "losses" | "ties"): Column<PairFigures> => [
    header,
    "right",
    (pair) => `${percent(pair[key] / judged(pair))}%`,
  ];
  return [
    [headers.model, "left", ({ a }) => a],
    [hasBaseline ? headers.baseline : headers.against, "left", ({ b }) => b],
    share(hasBaseline ? headers.modelWins : headers.wins, "wins"),
    share(hasBaseline ? headers.baselineWins : headers.losses, "losses"),
    share(headers.ties, "ties"),
    [headers.winRate, "right", ({ winRate }) => `${percent(winRate)}%`],
    [headers.interval, "right", ({ low, high }) => range(`${percent(low)} to ${percent(high)}%`)],
    [headers.judged, "right", (pair) => grouped(judged(pair))],
  ];
}

function pointsSection({ models }: ComparisonResult, say: EvaluationWords): Section {
  return sectionOf([say.points], models, [
    [say.headers.model, "left", ({ name }) => name],
    [say.headers.points, "right", ({ points, votes }) => (votes > 0 ? points.toFixed(1) : "-")],
  ]);
}

function tagSection(name: string, { tags }: ComparisonResult, { byTag, headers }: EvaluationWords): Section {
  return sectionOf([byTag(name, MOST_TAGS, tags.length)], tags.slice(0, MOST_TAGS), [
    [headers.tag, "left", ({ tag }) => tag],
    [headers.judged, "right", ({ judged }) => grouped(judged)],
    [headers.ahead, "left", ({ leader, clear }) => (leader === null ? "-" : starred(leader, clear))],
    [
      headers.itsWinRate,
      "right",
      ({ leader, points }) => (leader === null ? "-" : `${percent(points[leader]! / 100)}%`),
    ],
  ]);
}
