import { countOf, grouped } from "../count.ts";
import type { ComparisonResult } from "../evaluate/evaluation.ts";
import type { PairFigures } from "../verdict/summary.ts";
import { describeAgainstBaseline, pairOf, percent } from "../verdict/wording.ts";
import { type Column, type Section, sectionOf } from "./evaluation-section.ts";

/** With more pairs than this, only the leader's are listed. */
const MOST_PAIRS = 10;
const MOST_TAGS = 12;

/** A pairwise metric's tables. Its verdict is not repeated where it is the conclusion above. */
export function comparisonSections(name: string, comparison: ComparisonResult, conclusion: string): Section[] {
  const { verdict, judge, votes, failed, meaning, models, tags } = comparison;
  if (votes === 0) return [sectionOf([`Nothing could be judged on ${name}.`], [], [])];
  const { baseline, orderAgreement } = judge!;
  const isCut = baseline === undefined && comparison.pairs.length > MOST_PAIRS;
  const pairs =
    baseline !== undefined
      ? models.flatMap((model) => pairOf(comparison, model.name, baseline) ?? [])
      : isCut
        ? models.flatMap((model) => pairOf(comparison, verdict.leader!, model.name) ?? [])
        : comparison.pairs;
  const facts = [
    `${name}, by ${judge!.name}: ${meaning.replace(/\s+/g, " ").replace(/(?<![.?!。？！])$/, ".")}`,
    failed > 0 ? `${grouped(votes)} of ${countOf(votes + failed, "comparison")} judged.` : "",
    orderAgreement === null ? "" : `Order consistency ${percent(orderAgreement)}%.`,
  ];
  const sentences = [
    facts.filter(Boolean).join(" "),
    ...(baseline !== undefined && models.length > 2 ? describeAgainstBaseline(comparison, "en") : [verdict.sentence]),
  ];
  return [
    sectionOf(
      sentences.filter((sentence) => sentence !== conclusion),
      pairs,
      pairColumns(baseline !== undefined),
    ),
    ...(isCut ? [pointsSection(comparison)] : []),
    ...(tags.length > 0 ? [tagSection(name, comparison)] : []),
  ];
}

function pairColumns(hasBaseline: boolean): Column<PairFigures>[] {
  const judged = ({ wins, losses, ties }: PairFigures): number => wins + losses + ties;
  const share = (header: string, key: "wins" | "losses" | "ties"): Column<PairFigures> => [
    header,
    "right",
    (pair) => `${percent(pair[key] / judged(pair))}%`,
  ];
  return [
    ["Model", "left", ({ a }) => a],
    [hasBaseline ? "Baseline" : "Against", "left", ({ b }) => b],
    share(hasBaseline ? "Model wins" : "Wins", "wins"),
    share(hasBaseline ? "Baseline wins" : "Losses", "losses"),
    share("Ties", "ties"),
    ["Win rate", "right", ({ winRate }) => `${percent(winRate)}%`],
    ["Interval", "right", ({ low, high }) => `${percent(low)} to ${percent(high)}%`],
    ["Judged", "right", (pair) => grouped(judged(pair))],
  ];
}

function pointsSection({ models }: ComparisonResult): Section {
  return sectionOf(["Points are the mean win rate against every rival; the JSON has each pair."], models, [
    ["Model", "left", ({ name }) => name],
    ["Points", "right", ({ points, votes }) => (votes > 0 ? points.toFixed(1) : "-")],
  ]);
}

function tagSection(name: string, { tags }: ComparisonResult): Section {
  const which = tags.length > MOST_TAGS ? `, for the ${MOST_TAGS} largest of ${countOf(tags.length, "tag")}` : "";
  return sectionOf(
    [`${name} by tag${which}. Exploratory: the more tags, the more leads look clear by chance.`],
    tags.slice(0, MOST_TAGS),
    [
      ["Tag", "left", ({ tag }) => tag],
      ["Judged", "right", ({ judged }) => grouped(judged)],
      ["Ahead", "left", ({ leader, clear }) => (leader === null ? "-" : leader + (clear ? " *" : ""))],
      ["Its win rate", "right", ({ leader, points }) => (leader === null ? "-" : `${percent(points[leader]! / 100)}%`)],
    ],
  );
}
