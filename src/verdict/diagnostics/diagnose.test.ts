import { randomLcg } from "d3-random";
import { describe, expect, it } from "vitest";
import { range } from "../ranking.ts";
import { summarizeIndexed } from "../summarize.ts";
import { summarizePlan } from "../summarize-plan.ts";
import { compareSources } from "./compare-sources.ts";
import { diagnose } from "./diagnose.ts";
import { findDisputedItems } from "./disputed-items.ts";
import { planEvidence } from "./evidence.ts";
import { judgeFindings, metricFinding, raterFindings, sourcesFinding } from "./findings.ts";

const models = ["a", "b"];

/** `score` is +1 for a, -1 for b. */
function vote(item, rater, score, { bFirst = false, ...more } = {}) {
  const places = [-score, score].map((rank, model) => ({ model, rank, unacceptable: false }));
  return { item, group: item, rater, places: bFirst ? places.reverse() : places, replaces: null, ...more };
}

function study(votes, more = {}) {
  const raters = range(1 + Math.max(...votes.map(({ rater }) => rater))).map((rater) => `r${rater}`);
  const summary = summarizeIndexed({ models, raters, rankings: votes }, {});
  const evidence = { models, raters: raters.map((name) => ({ name })), votes, asShown: true, ...more };
  return { summary, evidence, ...diagnose(summary, evidence) };
}

/** Three in five items are a's. */
const truth = (item) => (item % 5 < 3 ? 1 : -1);
const byAll = (items, raters, cast) => range(items).flatMap((item) => range(raters).map((rater) => cast(item, rater)));

describe("raters", () => {
  it("accuses nobody in a crowd who vote alike, and still finds the one who picks the first", () => {
    const random = randomLcg(0.3);
    const { raters } = study(
      byAll(60, 1000, (item, rater) => {
        const bFirst = random() < 0.5;
        return vote(item, rater, (rater === 0 ? bFirst : random() < 0.5) ? -1 : 1, { bFirst });
      }),
    );
    const accused = raters.each.filter(({ concerns }) => concerns.length > 0);
    expect(accused).toMatchObject([{ name: "r0", concerns: ["position"] }]);
  });

  it("finds the one who differs, the one who hurries and the one who picks the first", () => {
    const random = randomLcg(0.3);
    const { raters } = study(
      byAll(120, 8, (item, rater) => {
        const bFirst = random() < 0.5;
        const honest = random() < 0.92 ? truth(item) : -truth(item);
        const score = rater === 0 ? -honest : rater === 1 ? (bFirst ? -1 : 1) : honest;
        return vote(item, rater, score, { bFirst, seconds: rater === 2 ? 3 : 20 });
      }),
    );
    expect(raters.each.map(({ concerns }) => concerns.join())).toEqual([
      "contrary",
      "contrary,position",
      "hasty",
      "",
      "",
      "",
      "",
      "",
    ]);
    expect(raterFindings(raters, "en").map(({ text }) => text)).toContain(
      "r2 votes so fast that the answers may not have been read.",
    );
  });

  it("raises no concern about a panel that is only noisy", () => {
    const random = randomLcg(0.5);
    const cast = (item, rater) =>
      vote(item, rater, random() < 0.7 ? truth(item) : -truth(item), { bFirst: random() < 0.5 });
    const panels = range(40).map(() => study(byAll(40, 4, cast)).raters);
    expect(
      panels.filter(({ each, position }) => position.clear || each.some(({ concerns }) => concerns.length > 0)).length,
    ).toBeLessThanOrEqual(2);
  });

  it("does not take a strong model that is mostly shown first for position bias", () => {
    const mostly = study(range(300).map((item) => vote(item, 0, 1, { bFirst: item % 5 === 0 })));
    expect(mostly.raters.position).toMatchObject({ share: 0.5, clear: false });
    expect(study(range(300).map((item) => vote(item, 0, 1))).raters.position).toBeNull();
  });

  it("does not count agreeing with oneself", () => {
    const votes = range(30).flatMap((item) => [vote(item, 0, 1), vote(item, 0, 1), vote(item, 1, -1)]);
    expect(study(votes).raters.each.map(({ withRest }) => withRest)).toEqual([0, 0]);
  });

  it("measures the taste for length on answers over a tenth apart", () => {
    const items = range(60).map((item) => ({
      lengths: item < 20 ? [100, 105] : truth(item) > 0 ? [200, 100] : [100, 200],
    }));
    const { raters } = study(
      range(60).map((item) => vote(item, 0, truth(item))),
      { items },
    );
    expect(raters.length).toMatchObject({ share: 1, items: 40, clear: true });
  });
});

describe("a judge", () => {
  const people = byAll(100, 2, (item, rater) =>
    vote(item, rater, rater === 1 && item % 11 === 0 ? -truth(item) : truth(item)),
  );
  const judged = (score, more) =>
    study(people, { judges: [{ name: "j", votes: range(100).map((item) => vote(item, 0, score(item))) }], ...more });

  it("has the textbook's kappa", () => {
    const cells = [
      [1, 1, 20],
      [1, -1, 5],
      [-1, 1, 10],
      [-1, -1, 15],
    ].flatMap(([mine, its, count]) => Array(count).fill([mine, its]));
    const judges = [{ name: "j", votes: cells.map(([, its], item) => vote(item, 0, its, { bFirst: true })) }];
    const [judge] = study(
      cells.map(([mine], item) => vote(item, 0, mine)),
      { judges },
    ).judges;
    expect(judge.confusion).toEqual([
      [20, 0, 5],
      [0, 0, 0],
      [10, 0, 15],
    ]);
    expect(judge.kappa).toBeCloseTo(0.4, 12);
  });

  it("is trusted where it agrees with people as they do with each other", () => {
    const { summary, judges } = judged(truth);
    expect(judgeFindings(judges[0], summary, "en")[0].text).toMatch(
      /^The judge \(j\) agrees with people about as well.* 95% of the time .* 90% between people/,
    );
  });

  it("is only a rough guide for matching people who hardly agree with each other", () => {
    const votes = byAll(300, 3, (item, rater) => vote(item, rater, item % 3 === rater ? -truth(item) : truth(item)));
    const { judges } = study(votes, {
      judges: [{ name: "j", votes: byAll(300, 1, (item) => vote(item, 0, truth(item))) }],
    });
    expect(judges[0]).toMatchObject({
      trust: "fair",
      kappa: expect.closeTo(0.32),
      people: { kappa: expect.closeTo(-0.34) },
    });
  });

  it("is not trusted for always naming the leader, however far ahead that is", () => {
    const votes = range(400).map((item) => vote(item, 0, item % 4 ? 1 : -1));
    const [judge] = study(votes, { judges: [{ name: "j", votes: range(400).map((item) => vote(item, 0, 1)) }] }).judges;
    expect([judge.agreement.share, judge.kappa, judge.trust, judge.lead.correlation]).toEqual([0.75, 0, "poor", null]);
  });

  it("is not judged on a few comparisons, or on none", () => {
    const few = (first) =>
      study(people, { judges: [{ name: "j", votes: range(10).map((at) => vote(first + at, 0, truth(at))) }] })
        .judges[0];
    expect(few(0)).toMatchObject({ trust: "unknown", comparisons: 10 });
    expect(few(500)).toMatchObject({ trust: "unknown", agreement: null });
  });

  it("is caught liking length more than people do", () => {
    const items = range(100).map((item) => ({ lengths: item % 2 ? [300, 100] : [100, 300] }));
    expect(judged((item) => (item % 2 ? 1 : -1), { items }).judges[0].length).toMatchObject({ judge: 1, clear: true });
    expect(judged(truth, { items }).judges[0].length.clear).toBe(false);
  });

  it("is caught following the order", () => {
    const votes = range(100).flatMap((item) => [vote(item, 0, 1), vote(item, 0, item < 30 ? 1 : -1, { bFirst: true })]);
    const [judge] = study(people, { judges: [{ name: "j", votes, asShown: true }] }).judges;
    expect([judge.orderAgreement, judge.position.share, judge.position.clear]).toEqual([0.3, 0.85, true]);
  });

  it("marks the items on which it or the raters are opposed", () => {
    const { evidence } = judged((item) => (item === 3 ? 1 : item === 4 ? 0 : truth(item)));
    expect(findDisputedItems(evidence)).toEqual({
      ratersDisagree: new Set(range(10).map((at) => 11 * at)),
      judgeDisagrees: new Set([3]),
    });
  });
});

describe("metrics and tags", () => {
  const votes = range(200).map((item) => vote(item, 0, item < 100 ? 1 : truth(item + 2) * (item % 5 === 3 ? -1 : 1)));
  const preferred = (item, model) => Number(votes[item].places[model].rank < 0);

  it("tells a metric that tracks people from one that does not, on the answers that both have a score", () => {
    const metrics = [
      { name: "fit", score: (item, model) => (item % 10 === 0 && model === 1 ? null : preferred(item, model)) },
      { name: "noise", score: (item, model) => (item + model) % 2 },
      { name: "flat", score: () => 0 },
    ];
    const found = study(votes, { metrics }).metrics;
    expect(found.map(({ trust, comparisons, tied }) => [trust, comparisons, tied])).toEqual([
      ["good", 180, 0],
      ["poor", 200, 0],
      ["unknown", 0, 1],
    ]);
    expect(metricFinding(found[2], "en").text).toBe("flat has not told apart any two answers that people did.");
  });

  it("gives each tag its own leader", () => {
    const { tags } = study(votes, { items: range(200).map((item) => ({ tag: item < 100 ? "code" : "jokes" })) });
    expect(tags.map(({ tag, leader, lead }) => [tag, leader, lead.share, lead.clear])).toEqual([
      ["code", "a", 1, true],
      ["jokes", "b", 0.4, false],
    ]);
  });
});

describe("a stored test", () => {
  function planOf(votes, leftOut = [], more = {}) {
    const raters = range(3).map((rater) => ({
      name: `r${rater}`,
      voted: votes.filter((it) => it.rater === rater).length,
      skipped: 0,
      leftOut: Number(leftOut.includes(rater)),
    }));
    const items = range(60)
      .map(() => ({ skips: 0, identical: null, ratable: true }))
      .map((item, group) => ({ ...item, group }));
    const progress = { items: 60, expectedRaters: 3, votesPerItem: 1, votesPlanned: 60, votesLeft: 0, closed: false };
    return {
      models,
      items,
      raters,
      votes,
      points: null,
      progress,
      closingLook: { votes: 60, items: 60 },
      recorded: null,
      ...more,
    };
  }
  const votes = range(60).map((item) => vote(item, item % 3, item % 3 === 0 ? -1 : 1));

  it("leaves a rater out, says so, and does not wait for their items", () => {
    const plan = planOf(votes, [0]);
    const { summary } = summarizePlan(plan);
    expect(summary).toMatchObject({
      verdict: { status: "winner" },
      votes: 40,
      raters: 2,
      warnings: ["r0 is left out, with 20 votes."],
    });
    const { raters, trail } = diagnose(summary, planEvidence(plan));
    expect(raters.each.map(({ name, leftOut }) => [name, leftOut])).toEqual([
      ["r0", true],
      ["r1", false],
      ["r2", false],
    ]);
    expect(trail.every(({ share }) => share === 1)).toBe(true);
  });

  it("gives no second closing look for leaving a rater out", () => {
    const close = range(60).map((item) => vote(item, item % 3, item % 10 < 7 ? 1 : -1));
    expect(summarizePlan(planOf(close)).summary.verdict.status).toBe("winner");
    expect(summarizePlan(planOf(close, [0])).summary.verdict.status).toBe("undecided");
  });

  it("lets the one rater who is left decide, and copes with none", () => {
    expect(summarizePlan(planOf(votes, [0, 1])).summary.verdict.status).toBe("winner");
    const plan = planOf(votes, [0, 1, 2]);
    const { summary } = summarizePlan(plan);
    expect([summary.verdict.leader, diagnose(summary, planEvidence(plan)).trail]).toEqual([null, []]);
  });

  it("traces the lead through what the summary was after each vote", () => {
    const twice = [...votes, ...range(30).map((item) => vote(item, (item + 1) % 3, 1))];
    const at = (count) => summarizePlan(planOf(twice.slice(0, count), [], { closingLook: null })).summary;
    const { trail } = diagnose(at(90), planEvidence(planOf(twice)));
    expect(trail).toHaveLength(90);
    for (const count of [20, 75, 90]) {
      const { winRate, low } = at(count).pairs[0];
      expect(trail[count - 1]).toMatchObject({
        votes: count,
        share: expect.closeTo(winRate, 9),
        low: expect.closeTo(low, 9),
      });
    }
  });

  it("times a changed vote by its first", () => {
    const changed = [vote(0, 0, 1), vote(0, 0, -1, { replaces: 0 })];
    expect(planEvidence(planOf(changed), [8, 900]).votes.map(({ seconds }) => seconds)).toEqual([8]);
  });
});

describe("the sources side by side", () => {
  const { summary } = study(range(30).map((item) => vote(item, 0, 1)));
  const finding = (leader, clear) => {
    const metrics = {
      bleu: { leader, clear, ranking: models, differences: {} },
      length: { leader: null, clear: null, ranking: models, differences: {} },
    };
    return sourcesFinding(compareSources(summary, { metrics, comparisons: {} }), "en");
  };

  it("calls out only a disagreement that both are sure of", () => {
    expect(finding("b", true)).toEqual({
      tone: "caution",
      text: "The evidence disagrees: by people, a is clearly best, but by bleu, b is clearly best.",
    });
    expect(finding("b", false).tone).toBe("plain");
    expect(finding("a", false).text).toBe("Both measures put a first.");
    expect(finding(null, null)).toBeNull();
  });

  it("calls out two leaders that each is sure of, though neither is clear of every rival", () => {
    const ahead = (leader, beaten) => ({
      leader,
      clear: false,
      ranking: [leader, "c", beaten],
      differences: { [beaten]: { clear: true } },
    });
    const metrics = { bleu: ahead("a", "b"), fluency: { ...ahead("b", "a"), judge: {} } };
    expect(sourcesFinding(compareSources(undefined, { metrics, comparisons: {} }), "en").text).toBe(
      "The evidence disagrees: by bleu, a is clearly better than b, but by the judge (fluency), b is clearly better than a.",
    );
  });
});
