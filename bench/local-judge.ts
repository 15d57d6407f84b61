import { readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { LOCAL_MODEL, startLocalModel } from "../tests/peers/local-model.ts";
import { readCsv } from "../tests/peers/public-data.ts";
import { createFolder } from "../tests/support/tastetest.ts";
import { printFigures, scaled } from "./figures.ts";

const PAIRS = 100;

interface Line {
  item: string;
  status: string;
  model: string;
  baseline: string;
  choice?: "CANDIDATE" | "BASELINE" | "TIE";
  orderDependent?: true;
}

/** A real model judges LLMBar's natural pairs, once in each order. */
export async function benchLocalJudge(): Promise<void> {
  const items = readCsv("llmbar-natural/outputs.csv").slice(0, scaled(PAIRS));
  const gold = new Map(readCsv("llmbar-natural/human.csv").map((vote) => [vote.item, vote[vote.winner!]]));
  const server = await startLocalModel();
  const folder = createFolder("");
  try {
    const started = performance.now();
    const table = ["eval", folder.write("pairs.csv", Papa.unparse(items)), "--models", "output_1,output_2"];
    const judge = ["--judge", `openai-compatible:${LOCAL_MODEL}`, "--base-url", server.url];
    const calls = ["--samples", "2", "--concurrency", "2"];
    const { status, stderr } = await folder.run([...table, ...judge, ...calls, "--out", "lines.jsonl"]);
    if (status !== 0 && status !== 3) throw new Error(`eval ended with ${status}:\n${stderr}`);
    const text = readFileSync(join(folder.path, "lines.jsonl"), "utf8").trim();
    const judged = text
      .split("\n")
      .map((line): Line => JSON.parse(line))
      .filter((line) => line.status === "scored");
    const decided = judged.filter(({ choice }) => choice !== "TIE");
    const right = decided.filter(
      (line) => gold.get(line.item) === (line.choice === "CANDIDATE" ? line.model : line.baseline),
    );
    const ties = judged.length - decided.length;
    const consistent = judged.filter(({ orderDependent }) => !orderDependent);
    printFigures(`${LOCAL_MODEL} behind llama.cpp, on ${items.length} of LLMBar's natural pairs`, [
      { job: "right", value: right.length, unit: "pairs" },
      { job: "wrong", value: decided.length - right.length, unit: "pairs" },
      { job: "tied", value: ties, unit: "pairs" },
      { job: "failed", value: items.length - judged.length, unit: "pairs" },
      {
        job: "accuracy, with a tie as half (chance is 50)",
        value: (100 * (right.length + ties / 2)) / judged.length,
        unit: "%",
      },
      { job: "order consistency", value: (100 * consistent.length) / judged.length, unit: "%" },
      { job: "time", value: (performance.now() - started) / 60_000, unit: "min" },
    ]);
  } finally {
    await server.stop();
    await folder.remove();
  }
}
