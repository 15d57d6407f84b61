import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Summary } from "../src/verdict/summary.ts";
import { tallyPeers } from "../tests/peers/tally-python.ts";
import { arenaVotes } from "../tests/support/arena-votes.ts";
import { printFigures } from "./figures.ts";
import { measureInTurns, measureProcess, TASTETEST, type Usage } from "./measure-process.ts";

const ROUNDS = 3;

/** Far too few for a 95% interval, for which evalica's default is 1,000, so the comparison favours it. */
const RESAMPLES = 10;

/** A million votes among 100 models, from the file to a leaderboard with intervals, each tool as a process of its own. */
export async function benchTally(): Promise<void> {
  const peers = tallyPeers();
  const ours = [...TASTETEST, "tally", "votes.csv"];
  const commands = {
    ours,
    arenaRank: [...peers, "arena-rank", "votes.csv"],
    evalica: [...peers, "evalica", "votes.csv", String(RESAMPLES)],
    noIntervals: [...peers, "evalica", "votes.csv", "0"],
    json: [...ours, "--json"],
  };
  const folder = mkdtempSync(join(tmpdir(), "tastetest-bench-"));
  try {
    writeFileSync(join(folder, "votes.csv"), arenaVotes(1_000_000, 100, 10));
    const runs = Object.entries(commands).map(([tool, command]) => [tool, () => measureProcess(command, folder)]);
    const medians = await measureInTurns<keyof typeof commands>(ROUNDS, Object.fromEntries(runs));
    const median = (tool: keyof typeof commands, figure: keyof Usage = "wall"): number => medians[tool][figure];
    const ratio = (figure: "wall" | "cpu"): number =>
      Math.min(median("arenaRank", figure), median("evalica", figure)) / median("ours", figure);
    const theirs: Record<string, number[]> = JSON.parse(medians.arenaRank.stdout);
    const { models }: Summary = JSON.parse(medians.json.stdout);
    const gap = Math.max(...models.map(({ name, rating }) => Math.abs(rating - theirs[name]![0]!)));
    printFigures("tally: 1,000,000 votes among 100 models, file to leaderboard with intervals", [
      { job: "tastetest, diagnostics included", value: median("ours"), unit: "s" },
      { job: "  peak memory", value: median("ours", "memory"), unit: "MB" },
      { job: "  with --json, which has none", value: median("json"), unit: "s" },
      { job: "arena-rank", value: median("arenaRank"), unit: "s" },
      { job: "  peak memory", value: median("arenaRank", "memory"), unit: "MB" },
      { job: "  largest difference from our ratings", value: gap, unit: "points", atMost: 0.1 },
      { job: `evalica, ${RESAMPLES} resamples`, value: median("evalica"), unit: "s" },
      { job: "  with no intervals", value: median("noIntervals"), unit: "s" },
      { job: "speed against the quicker", value: ratio("wall"), unit: "times", atLeast: 2 },
      { job: "  by processor time", value: ratio("cpu"), unit: "times" },
    ]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
