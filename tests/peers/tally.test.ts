import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Papa from "papaparse";
import { afterAll, describe, expect, it } from "vitest";
import { tallyVotes } from "../../src/tally/tally-votes.ts";
import { arenaVotes } from "../support/arena-votes.ts";
import { dataFile } from "./prerequisites.ts";
import { readCsv } from "./public-data.ts";
import { tallyPeers } from "./tally-python.ts";

const folder = mkdtempSync(join(tmpdir(), "tally-"));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function askPeer(...request) {
  const [python, script] = tallyPeers();
  return JSON.parse(execFileSync(python, [script, ...request], { encoding: "utf8" }));
}

describe("tally", () => {
  it("gives Evalica's Bradley-Terry strengths for LLMFAO's 59 models", async () => {
    const expected = readCsv("rank-checks/llmfao-expected.csv").filter(
      ({ algorithm }) => algorithm === "bradley_terry",
    );
    const { models } = (await tallyVotes(dataFile("llmfao/human.csv"))).summary;
    expect([models.length, expected.length]).toEqual([59, 59]);
    for (const { model, score } of expected)
      expect(models.find(({ name }) => name === model).strength).toBeCloseTo(Number(score), 6);
  });

  it("gives arena-rank's ratings, and its intervals where each vote has an item to itself", async () => {
    const path = write("arena.csv", arenaVotes(20_000, 10, 1));
    const theirs = askPeer("arena-rank", path);
    for (const { name, rating, ratingLow, ratingHigh } of (await tallyVotes(path)).summary.models) {
      const [their, low, high] = theirs[name];
      expect(rating).toBeCloseTo(their, 1);
      expect((ratingHigh - ratingLow) / (high - low)).toBeCloseTo(1, 2);
    }
  });

  it.each([
    ["r1", "r2", "0.85"],
    ["r1", "r3", "0.88"],
    ["r2", "r3", "0.86"],
  ])("gives PandaLM's kappa for %s and %s", async (first, second, kappa) => {
    const [one, other] = [first, second].map((name) =>
      write(`${name}.csv`, Papa.unparse(readCsv("pandalm/human.csv").filter(({ rater }) => rater === name))),
    );
    const [judge] = (await tallyVotes(one, { judgeVotes: [other] })).diagnose().judges;
    expect([judge.comparisons, judge.kappa.toFixed(2)]).toEqual([999, kappa]);
  });

  it.each([
    ["gpt-4-vanilla", 191, 95],
    ["gpt-4-cot", 189, 91],
    ["palm2-vanilla", 166, 80],
    ["chatgpt-vanilla", 163, 71],
    ["llama2-vanilla", 161, 79],
  ])("gives LLMBar's accuracy and order consistency for %s", async (name, correct, consistent) => {
    const judgeVotes = [dataFile("llmbar-natural/judge.csv")];
    const { judges } = (await tallyVotes(dataFile("llmbar-natural/human.csv"), { judgeVotes })).diagnose();
    const { confusion, orderAgreement, comparisons } = judges.find((judge) => judge.name === name);
    expect(confusion[0][0] + confusion[1][1] + confusion[2][2]).toBe(correct);
    // PaLM 2 gave no verdict on two items in either order. The paper counts those as consistent; we leave them out.
    expect(comparisons * orderAgreement + (100 - comparisons)).toBeCloseTo(consistent, 9);
  });

  it.each(["pandalm", "llmfao"])("gives the krippendorff package's alpha on %s", async (name) => {
    const path = dataFile(`${name}/human.csv`);
    expect((await tallyVotes(path)).diagnose().raters.agreement.alpha).toBeCloseTo(askPeer("alpha", path), 10);
  });

  it("gives its alpha for the leader and the closest rival in the summary", async () => {
    const path = dataFile("pandalm/human.csv");
    const { agreement, verdict } = (await tallyVotes(path)).summary;
    expect(agreement).toBeCloseTo(askPeer("alpha", path, verdict.leader, verdict.rival), 10);
  });
});
