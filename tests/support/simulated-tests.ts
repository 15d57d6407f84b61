import { randomLcg, randomNormal } from "d3-random";
import { readPlan } from "../../src/blind/summarize-dataset.ts";
import { sumMargins } from "../../src/verdict/pair-sums.ts";
import { early } from "../../src/verdict/radius.ts";
import { LEVEL_MARGIN } from "../../src/verdict/rule.ts";
import { simulatePanel } from "../../src/verdict/simulate.ts";
import { countVotes, summarizePlan, takeLook } from "../../src/verdict/summarize-plan.ts";
import { createBlindTest, numberedTable, preferring } from "./blind-test.ts";

/** How far ahead in quality a model must be to win this percentage of the time. */
export const LEAD = { 50: 0, 55: 0.186, 60: 0.378, 65: 0.574, 70: 0.781, 80: 1.254 };

/**
 * Runs a whole plan through the real store and scheduler, each rater holding a ballot while the others vote. The
 * scheduler never looks at who won, so one recording serves any number of simulated panels.
 */
export async function recordSchedule({ items = 300, models = 2, raters = 3, votesPerItem, turns, onVote, onEnd } = {}) {
  const names = Array.from({ length: models }, (_, index) => `m${index}`);
  const test = await createBlindTest(numberedTable(items, names), { raters, votesPerItem });
  try {
    const panel = [];
    for (let index = 0; index < raters; index++) panel.push(await test.join(`r${index}`));
    const open = await Promise.all(panel.map((rater) => rater.next()));
    for (let step = 0; (await test.dataset()).votesLeft > 0; step++) {
      const who = turns ? turns[step % turns.length] : step % raters;
      if (!open[who]) continue;
      await panel[who].vote(open[who], (await onVote?.(test, open[who])) ?? preferring());
      open[who] = await panel[who].next();
    }
    await onEnd?.(test);
    return await readPlan(test.services.store.db, await test.dataset());
  } finally {
    await test.remove();
  }
}

/** One panel's votes on a recorded schedule. */
function simulateVotes(plan, { qualities, tasteSpread = 0, changed = 0, lateWins = 0 }, seed) {
  const panel = simulatePanel(qualities, seed);
  const random = randomLcg((seed + 0.5) % 1);
  const leanings = plan.raters.map(randomNormal.source(random)(0, tasteSpread));
  // A verdict is about this panel, so the models are equal only if its members' tastes cancel out.
  const tastes = leanings.map((leaning) => leaning - leanings.reduce((sum, other) => sum + other) / leanings.length);
  const answers = plan.items.map(() => panel.drawItem());
  const cast = ({ item, group, rater, places }) => {
    const seen = panel.rate(places.map(({ model }) => answers[item][model] + (model === 0 ? tastes[rater] : 0)));
    return { item, group, rater, places: places.map(({ model }, at) => ({ model, ...seen[at] })), replaces: null };
  };
  const firstWon = ({ places }) => places.every(({ model, rank }) => (model === 0) === (rank === 1));
  const timed = plan.votes.map(cast).flatMap((vote, step) => {
    const first = { vote, time: step + (firstWon(vote) ? lateWins : 0) };
    const time = first.time + 20 * random();
    return random() < changed && time < plan.votes.length - 1 ? [first, { vote: cast(vote), time, first }] : [first];
  });
  timed.sort((a, b) => a.time - b.time);
  return timed.map(({ vote, first }) => (first ? { ...vote, replaces: timed.indexOf(first) } : vote));
}

/** Whether so many more counted votes could bring a verdict, each moving a pair's sum by `step` at most. */
function couldDecide(margins, models, votes, step, stopAtLevel) {
  const couldSettle = ({ count, sum, squares }) => {
    const radius = early(Math.max(0, squares - votes));
    const nearest = Math.max(0, Math.abs(sum) - step * votes);
    return sum + step * votes >= radius || (stopAtLevel && nearest + radius <= LEVEL_MARGIN * (count + votes));
  };
  return models.some((model) => models.every((rival) => rival === model || couldSettle(margins(model, rival))));
}

/** Looks as the votes come, and stops at the first verdict or at the end of the plan. */
export function lookUntilVerdict(plan, votes, { lookEvery = 1, stopAtLevel = true } = {}) {
  const models = [...plan.models.keys()];
  const step = votes.some(({ replaces }) => replaces !== null) ? 2 : 1;
  for (let count = lookEvery; ; count += lookEvery) {
    const done = count >= votes.length;
    const now = {
      ...plan,
      votes: votes.slice(0, count),
      progress: { ...plan.progress, votesLeft: done ? 0 : 1 },
      closingLook: done ? { votes: votes.length, items: plan.items.length } : null,
      recorded: null,
    };
    // The figures beside the verdict take most of a summary's time, so only the last look gets them.
    const counts = countVotes(now);
    const margins = sumMargins(counts.counted, plan.models.length);
    const status = takeLook(now, counts, margins, models).verdict?.status;
    if (done || status === "winner" || (status === "level" && stopAtLevel)) return summarizePlan(now).summary;
    // Most looks are too far from any verdict to reach one, whatever the votes before them.
    let coming = counts.rankings.length - counts.counted.length + lookEvery;
    for (; count < votes.length && !couldDecide(margins, models, coming, step, stopAtLevel); coming += lookEvery) {
      count += lookEvery;
    }
  }
}

/** The shares of the runs that ended in each way, and their mean votes. */
export function simulateTests(schedule, scenario, runs) {
  const totals = { winner: 0, rightWinner: 0, level: 0, votes: 0 };
  for (let run = 1; run <= runs; run++) {
    const votes = simulateVotes(schedule, scenario, (run * 0.6180339887) % 1);
    const { verdict, votes: used } = lookUntilVerdict(schedule, votes, scenario);
    totals.winner += Number(verdict.status === "winner");
    totals.rightWinner += Number(verdict.status === "winner" && verdict.leader === "m0");
    totals.level += Number(verdict.status === "level");
    totals.votes += used;
  }
  return Object.fromEntries(Object.entries(totals).map(([name, total]) => [name, total / runs]));
}

const equal = { qualities: [0, 0] };
const trailing = [0, 0, -0.378, -0.756, -1.134];

/** Ways in which a test of equal models might be led to a false winner: a name, a schedule and a panel. */
export const STRESS_CASES = [
  ["30 items, never stopping at level", { items: 30 }, { ...equal, stopAtLevel: false }],
  ["100 items, never stopping at level", { items: 100 }, { ...equal, stopAtLevel: false }],
  ["300 items, never stopping at level", {}, { ...equal, stopAtLevel: false }],
  ["2,000 items, never stopping, a look every 25", { items: 2000 }, { ...equal, stopAtLevel: false, lookEvery: 25 }],
  ["3 models, two tied at the top", { models: 3 }, { qualities: trailing.slice(0, 3) }],
  ["5 models, two tied at the top, a look every 5", { models: 5 }, { qualities: trailing, lookEvery: 5 }],
  ["5 equal models, a look every 5", { models: 5 }, { qualities: [0, 0, 0, 0, 0], lookEvery: 5 }],
  ["3 raters on each of 80 items", { items: 80 }, equal],
  ["5 raters on each of 40 items", { items: 40, raters: 5 }, equal],
  ["a tenth of the votes changed later", {}, { ...equal, changed: 0.1 }],
  ["one model's wins arrive 30 votes late", {}, { ...equal, lateWins: 30 }],
  [
    "one of 5 raters votes 10 times more, tastes differ",
    { raters: 5, turns: [0, 0, 1, 0, 0, 0, 2, 0, 0, 3, 0, 0, 0, 4] },
    { ...equal, tasteSpread: 0.26 },
  ],
];
