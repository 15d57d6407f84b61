import { countOf, inWords } from "../../count.ts";
import { type Lead, MOST_NAMED, type VerdictWords } from "./verdict-words.ts";

export const english: VerdictWords = {
  sentence: (...clauses) => `${clauses.join("; ")}.`,
  counts: (votes, raters) => `${countOf(votes, "vote")}, ${countOf(raters, "rater")}`,
  noVotes: "No votes yet.",
  winner: (lead, poor) => `${lead.leader} wins${poor ? ", the best of a poor field" : ""}: ${preferred(lead)}`,
  level: (among, poor) => `${inWords(among)} are level${poor ? ", and all poor" : ""}: any gap is under 60:40`,
  undecided: (closed, votesNeeded, itemsToAdd) => {
    const opening = closed ? "Too close to call when the test was closed" : "Too close to call yet";
    if (votesNeeded === null) return opening;
    const items = itemsToAdd ? `, which means adding about ${countOf(itemsToAdd, "item")}` : "";
    return `${opening}: about ${countOf(votesNeeded, "more vote")}${items}`;
  },
  inconclusive: (itemsNeeded) =>
    itemsNeeded === null
      ? "Inconclusive: too few items to tell"
      : `Inconclusive: it would take about ${countOf(itemsNeeded, "more item")} to tell`,
  decidedEarlier: (votes, models) =>
    `${inWords(models)} ${models.length === 1 ? "won" : "were found level"} at ${countOf(votes, "vote")}, and that stands`,
  since: (lead) => `with the later votes, ${lead.leader} is ${preferred(lead)}`,
  neverMet: "No overall verdict: some models were never compared",
  mostlyWaiting: "No verdict yet: most votes are waiting for an earlier item to be rated",
  needsOtherRaters: "No verdict yet: it needs votes from other raters",
  ahead: (lead) => `${lead.leader} leads, ${preferred(lead)}`,
  nearest: (lead) => `no model is ahead of all the others, and ${lead.leader} comes nearest, ${preferred(lead)}`,
  deadHeat: (leaders) => `${inWords(leaders)} are in a dead heat`,
  panel: (names, unnamed) =>
    names.length === 1
      ? `This is the taste of one rater, ${names[0]}.`
      : `This is the taste of ${inWords(unnamed > 0 ? [...names, countOf(unnamed, "other")] : names)}.`,
  judgements: (count) => countOf(count, "judgement"),
  judgePanel: (name) => `This is the view of a model, ${name}, not of people.`,
  judgeUndecided: (itemsNeeded) =>
    `Too close to call${itemsNeeded === null ? "" : `: it would take about ${countOf(itemsNeeded, "more item")}`}`,
  against: {
    better: (models, baseline) => `${inWords(models)} ${models.length === 1 ? "beats" : "beat"} ${baseline}`,
    worse: (models, baseline) => `${inWords(models)} ${models.length === 1 ? "loses" : "lose"} to ${baseline}`,
    level: (models, baseline) => `${inWords(models)} ${models.length === 1 ? "is" : "are"} level with ${baseline}`,
    open: (models, baseline) =>
      `${inWords(models)} ${models.length === 1 ? "is" : "are"} too close to ${baseline} to call`,
  },
  preferred: ({ winRate, low, high }) => `preferred ${winRate}% of the time, ${low} to ${high}%`,
  notices: {
    leftOut: ({ names, votes }) =>
      `${inWords(names)} ${names.length === 1 ? "is" : "are"} left out, with ${countOf(votes, "vote")}.`,
    judgeFailed: ({ judgements }) =>
      `${countOf(judgements, "judgement")} failed, and ${judgements === 1 ? "is" : "are"} not counted.`,
    orderDependent: ({ orderAgreement }) =>
      `The judge chose alike in both orders only ${Math.floor(100 * orderAgreement)}% of the time, so its ties mean little.`,
    waiting: ({ votes }) =>
      `${countOf(votes, "vote")} will count towards the verdict once an earlier item in the shuffle has one.`,
    skipped: ({ items }) => `${countOf(items, "item")} left the plan after being skipped.`,
    identical: ({ items }) =>
      `${countOf(items, "item")} with identical answers counted as ${items === 1 ? "a tie" : "ties"}, with no vote.`,
    heavyRaters: ({ names, share }) =>
      `${inWords(names)} cast ${Math.round(100 * share)}% of the votes, so the result must also hold without them.`,
    smallPanel: ({ expected, came, closed }) =>
      closed
        ? `Only ${came} of the ${expected} expected raters took part.`
        : `The test is waiting for raters: ${came} of the ${expected} expected ${came === 1 ? "has" : "have"} taken part.`,
    lowAgreement: ({ agreement }) =>
      `On the leader and its closest rival, the raters agree little with each other (${agreement.toFixed(2)}, where 0 is chance and 1 is always).`,
    bordaDiffers: ({ top }) =>
      `${inWords(top)} ${top.length === 1 ? "has" : "have"} the highest Borda total, but not the lead.`,
    neverMet: ({ sets }) =>
      `These were never compared with each other, so they have no common order: ${sets.map(inWords).join(" | ")}.`,
    unmetRivals: ({ model, rivals }) =>
      `${model} has the highest rating, but a winner must beat every rival head to head, and it never met ${rivals.length > MOST_NAMED ? `${rivals.length} of them` : inWords(rivals)}.`,
    passedOver: ({ items }) => `${countOf(items, "item")} that went out but had no vote by the close did not count.`,
    leaderChanged: ({ leader }) => `The recorded verdict stands, but later votes have put ${leader} in the lead.`,
  },
};

function preferred({ rival, closestOfMany, winRate, low, high }: Lead): string {
  const against = closestOfMany ? `its closest rival, ${rival},` : rival;
  return `preferred to ${against} ${winRate}% of the time, ${low} to ${high}%`;
}
