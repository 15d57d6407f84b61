import { describe, expect, it } from "vitest";
import { range } from "./ranking.ts";
import { summarizeJudge, VerdictWatch } from "./summarize-judge.ts";
import { describeAgainstBaseline, describeVerdict } from "./wording.ts";

function votesOf(pair, wins, losses, ties, orderAgreement = 1) {
  return range(wins + losses + ties).map((at) => {
    const winner = at < wins ? pair[0] : at < wins + losses ? pair[1] : null;
    return { item: String(at), pair, winner, orderAgreement: winner === null ? orderAgreement : 1 };
  });
}
const run = { judge: "j", models: ["a", "b"], whole: true, failed: 0 };

describe("summarizeJudge", () => {
  it("takes the closing look only after a whole run with no failure", () => {
    const votes = votesOf(["a", "b"], 36, 14, 10);
    expect(summarizeJudge(votes, run).verdict.sentence).toBe(
      "a wins: preferred to b 68% of the time, 55 to 82%; 60 judgements.",
    );
    expect(summarizeJudge(votes, { ...run, whole: false }).verdict.status).toBe("undecided");
    const failed = summarizeJudge(votes, { ...run, failed: 2 });
    expect([failed.verdict.status, failed.warnings]).toEqual([
      "undecided",
      ["2 judgements failed, and are not counted."],
    ]);
  });

  it("does not call models level on ties that come of the order", () => {
    expect(summarizeJudge(votesOf(["a", "b"], 10, 10, 80), run).verdict.status).toBe("level");
    const { verdict, notices } = summarizeJudge(votesOf(["a", "b"], 10, 10, 80, 0), run);
    expect([verdict.status, notices]).toEqual(["inconclusive", [{ kind: "orderDependent", orderAgreement: 0.2 }]]);
  });

  it("says how each model fared against the baseline, and names no winner among those that never met", () => {
    const votes = [
      ...votesOf(["x", "old"], 50, 10, 0),
      ...votesOf(["y", "old"], 10, 50, 0),
      ...votesOf(["z", "old"], 33, 27, 0),
    ];
    const summary = summarizeJudge(votes, { ...run, models: ["old", "x", "y", "z"], baseline: "old" });
    expect(summary.verdict.status).toBe("inconclusive");
    expect(summary.verdict.sentence).toBe(
      "x beats old; z is too close to old to call; y loses to old; 180 judgements.",
    );
    expect(describeAgainstBaseline(summary, "en")[0]).toBe("x beats old; preferred 83% of the time, 69 to 98%.");
    expect(describeVerdict(summary, "ja")).toContain("y は old より劣ります");
  });

  it("copes with no votes", () => {
    expect(summarizeJudge([], { ...run, failed: 5 }).verdict.leader).toBeNull();
  });
});

describe("VerdictWatch", () => {
  it("waits for earlier items, and stops where the summary first has a winner", () => {
    const votes = votesOf(["a", "b"], 30, 0, 0);
    const watch = new VerdictWatch(run);
    for (const at of range(30).slice(1)) watch.add(at, [votes[at]]);
    expect([watch.settled, watch.counted.length]).toEqual([false, 0]);
    watch.add(0, []);
    expect([watch.settled, watch.counted.length]).toEqual([true, 15]);
    expect(summarizeJudge(watch.counted, { ...run, whole: false }).verdict.status).toBe("winner");
  });

  it("with a baseline, is settled once every model's standing is known", () => {
    const watch = new VerdictWatch({ models: ["old", "x", "y"], baseline: "old" });
    const [better, level] = [votesOf(["x", "old"], 60, 0, 0), votesOf(["y", "old"], 0, 0, 60)];
    for (const at of range(60)) watch.add(at, [better[at], level[at]]);
    expect(watch.counted.length).toBe(2 * 43);
  });
});
