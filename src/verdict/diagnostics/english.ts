import { countOf, grouped, inWords } from "../../count.ts";
import type { Source } from "./compare-sources.ts";
import type { Concern, Trust } from "./diagnostics.ts";

/** A percentage and the ends of its interval, ready to print. */
export interface Percentages {
  share: string;
  low: string;
  high: string;
}

const ofTheTime = ({ share, low, high }: Percentages): string => `${share}% of the time (${low} to ${high}%)`;

export const english = {
  trusts: { good: "Tracks people", fair: "A rough guide", poor: "Not to be relied on", unknown: "Not known yet" },

  ratersTitle: "Can the raters be trusted?",
  ratersAgree: (trust: Trust, share: string, comparisons: number): string =>
    `${
      {
        good: "The raters agree well",
        fair: "The raters agree in part, as is usual in matters of taste",
        poor: "The raters agree little more than chance would have them",
        unknown: "The raters’ votes are all the same",
      }[trust]
    }: two of them chose alike ${share}% of the time, over ${countOf(comparisons, "pair")} of answers.`,
  noOverlap: "Too few answers have been rated by two people to say how far the raters agree.",
  position: (first: boolean, lean: Percentages): string =>
    `The order of the answers sways the choice ${first ? "towards" : "against"} the one shown first: it was preferred ${ofTheTime(lean)}.`,
  noPosition: (lean: Percentages): string =>
    `No sign that the order of the answers matters: the one shown first was preferred ${ofTheTime(lean)}.`,
  length: (longer: boolean, lean: Percentages): string =>
    `The raters like ${longer ? "longer" : "shorter"} answers: the longer was preferred ${ofTheTime(lean)}. That is their taste, so it stays in the result.`,
  noLength: (lean: Percentages): string =>
    `No clear taste for long or short answers: the longer was preferred ${ofTheTime(lean)}.`,
  pace: (seconds: string): string => `A vote usually takes ${seconds}.`,
  seconds: (seconds: string): string => `${seconds} s`,
  concern: (concern: Concern, names: string[], unnamed: number): string => {
    const who = inWords(unnamed > 0 ? [...names, countOf(unnamed, "other")] : names);
    const s = names.length === 1 ? "s" : "";
    return {
      contrary: `${who} agree${s} with the rest clearly less than they do with each other.`,
      hasty: `${who} vote${s} so fast that the answers may not have been read.`,
      position: `${who} tend${s} to pick by where an answer stands.`,
    }[concern];
  },
  concerns: { contrary: "Often differs", hasty: "Very fast", position: "Picks by place" },
  leftOut: "Left out",
  unnamed: "Unnamed",
  raterColumns: {
    name: "Rater",
    votes: "Votes",
    withRest: "Agrees with the rest",
    seconds: "Time per vote",
    position: "Picks the first",
  },
  moreRaters: (raters: number): string => `and ${countOf(raters, "more rater")}`,

  judgeTitle: "Can the judge be trusted?",
  judgeTrust: (trust: Trust, name: string, besidePeople: boolean): string =>
    ({
      good: `The judge (${name}) agrees with people ${besidePeople ? "about as well as they agree with each other, or better" : "well"}`,
      fair: `The judge (${name}) is only a rough guide to what people prefer`,
      poor: `The judge (${name}) cannot stand in for people`,
      unknown: `These votes cannot tell whether the judge (${name}) can be trusted`,
    })[trust],
  judgeFigures: (opening: string, agreement: Percentages, people: string | null, chance: string): string =>
    `${opening}: it chose as a person did ${ofTheTime(agreement)}, against ${people === null ? "" : `${people}% between people and `}${chance}% by chance.`,
  nothingShared: (name: string): string =>
    `The judge (${name}) and the raters have not compared any of the same answers yet.`,
  kappa: (kappa: string, people: string | null, comparisons: number): string =>
    `Cohen’s kappa is ${kappa} over ${countOf(comparisons, "pair")} of answers, where 0 is chance and 1 is always${people === null ? "" : `; the people’s own is ${people}`}.`,
  orders: (share: string, poor: boolean): string =>
    `With the answers swapped, it chose the same ${poor ? "only " : ""}${share}% of the time.`,
  judgeLength: (gap: "longer" | "shorter" | "none", judge: string, people: string): string =>
    `${gap === "none" ? "No sign that it weighs length differently from people" : `It favours ${gap} answers more than people do`}: it preferred the longer ${judge}% of the time, and they ${people}%.`,
  judgeLead: (leader: string, rival: string, judge: string, people: string, correlation: string | null): string =>
    `It prefers ${leader} to ${rival} ${judge}% of the time, and people ${people}%${correlation === null ? "" : `; item by item, the two correlate at ${correlation}`}.`,
  tie: "Tie",
  sides: { ranked: ["Stronger model", "Weaker model"], shown: ["Left", "Right"] },
  confusionCorner: "People ↓ Judge →",

  metricsTitle: "Do the metrics track the people?",
  metricTrust: (trust: Trust, name: string): string =>
    ({
      good: `${name} tracks people well`,
      fair: `${name} is a rough guide to what people prefer`,
      poor: `${name} says little about what people prefer`,
      unknown: `These votes cannot tell whether ${name} tracks people`,
    })[trust],
  metricFigures: (opening: string, agreement: Percentages, chance: string): string =>
    `${opening}: it scored their choice higher ${ofTheTime(agreement)}, against ${chance}% by chance.`,
  metricSilent: (name: string): string => `${name} has not told apart any two answers that people did.`,
  metricTied: (share: string): string =>
    ` That leaves out the ${share}% of their choices where it scored both the same.`,

  tagsTitle: "By tag",
  exploratory: "Exploratory: with many tags, some will stand out by chance. Test a hunch on new items.",
  tagColumns: { tag: "Tag", items: "Items", leader: "Ahead", interval: "95% interval", raters: "Raters agree" },
  versus: (leader: string, rival: string): string => `${leader} vs ${rival}`,
  agrees: (name: string): string => `${name} agrees`,
  interval: (low: string, high: string): string => `${low} to ${high}%`,

  sourceName: ({ kind, name }: Source): string =>
    ({ people: "people", judge: `the judge (${name})`, metric: name })[kind],
  view: (source: string, { standing, leaders }: Source): string =>
    `by ${source}, ${standing === "level" ? `${inWords(leaders)} are level` : `${leaders[0]} is clearly best`}`,
  viewOfPair: (source: string, better: string, worse: string): string =>
    `by ${source}, ${better} is clearly better than ${worse}`,
  conflict: (first: string, second: string): string => `The evidence disagrees: ${first}, but ${second}.`,
  mixed: "Not all of the evidence puts the same model first, but no two kinds are sure of different things.",
  agree: (leader: string, count: number): string =>
    `${count === 2 ? "Both" : `All ${grouped(count)}`} measures put ${leader} first.`,
};
